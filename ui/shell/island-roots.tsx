import type { ResourceKey } from 'i18next';
import { StrictMode, useEffect, type ComponentType, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import type { DocumentData } from '~/ui/frame/document-data';
import { browserI18n } from './browser-texts';
import { DocumentProvider } from './document-provider';

export interface IslandRoots {
  /** Resolves once the island answers to the visitor. */
  hydrate(island: HTMLElement, component: ComponentType<object>, props: object): Promise<void>;
  /** Renders a dialog at the end of the document, and returns the way to close it. */
  open(component: ComponentType<object>, props: object): () => void;
}

function Mounted({ onMount, children }: { readonly onMount: () => void; readonly children: ReactNode }): ReactNode {
  useEffect(onMount, [onMount]);
  return children;
}

export function islandRootsOf(data: DocumentData, texts: ResourceKey): IslandRoots {
  const provided = (island: ReactNode): ReactNode => (
    <StrictMode>
      <DocumentProvider data={data} i18n={browserI18n(data, texts)}>
        {island}
      </DocumentProvider>
    </StrictMode>
  );

  return {
    hydrate: (island, Component, props) =>
      new Promise((resolve) => {
        const mounted = (
          <Mounted onMount={resolve}>
            <Component {...props} />
          </Mounted>
        );
        hydrateRoot(island, provided(mounted), { identifierPrefix: island.id });
      }),

    open(Component, props) {
      const container = document.body.appendChild(document.createElement('div'));
      const root = createRoot(container);
      const onClose = (): void => {
        root.unmount();
        container.remove();
      };
      // At once, so that no key falls between the page and the dialog.
      flushSync(() => root.render(provided(<Component {...{ ...props, onClose }} />)));
      return onClose;
    },
  };
}
