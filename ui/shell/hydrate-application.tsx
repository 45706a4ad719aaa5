import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import type { ServerBuild } from 'react-router';
import { HydratedRouter } from 'react-router/dom';
import type { DocumentData } from '~/ui/frame/document-data';
import { withNamedSegments } from '../http/named-segments';
import { browserI18n } from './browser-texts';
import { DocumentProvider } from './document-provider';
import { MenuMarkupContext, menuMarkupIn } from './menu-markup';
import { loadTexts } from './script/load-texts';

export async function hydrateApplication(data: DocumentData): Promise<void> {
  // Without its texts the page is better left as the server sent it: its links and forms work as they are.
  const texts = await loadTexts(data);
  if (!texts) return;

  // The route table is a file of the build, and so cannot know the site's names.
  const { __reactRouterManifest: manifest } = window as { __reactRouterManifest?: ServerBuild['assets'] };
  if (manifest) manifest.routes = withNamedSegments(manifest.routes, data.segments);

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
