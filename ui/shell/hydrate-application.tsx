import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import type { DocumentData } from '~/ui/frame/document-data';
import { browserI18n } from './browser-texts';
import { DocumentProvider } from './document-provider';
import { MenuMarkupContext, menuMarkupIn } from './menu-markup';
import { loadTexts } from './script/load-texts';

export async function hydrateApplication(data: DocumentData): Promise<void> {
  // Without its texts the page is better left as the server sent it: its links and forms work as they are.
  const texts = await loadTexts(data);
  if (!texts) return;

  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <DocumentProvider data={data} i18n={browserI18n(data, texts)}>
          <MenuMarkupContext value={menuMarkupIn(document)}>
            <HydratedRouter />
          </MenuMarkupContext>
        </DocumentProvider>
      </StrictMode>,
    );
  });
}
