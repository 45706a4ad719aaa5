import type { i18n } from 'i18next';
import { renderToString } from 'react-dom/server';
import type { DocumentData } from '~/ui/frame/document-data';
import type { RenderIsland } from '../kit/island';
import { DocumentProvider } from './document-provider';
import { byIslandName } from './island-names';

const files = import.meta.glob<unknown>('../**/*.island.tsx', { import: 'default', eager: true });
const NAMES = new Map([...byIslandName(files)].map(([name, component]) => [component, name]));

/** Each island is a root of its own, as it will be in the browser. */
export function islandRendererFor(data: DocumentData, texts: i18n): RenderIsland {
  let count = 0;
  return (Component, props) => {
    const name = NAMES.get(Component);
    if (name === undefined) throw new Error(`${Component.name} is not the default export of an island's file.`);
    const idPrefix = `island-${(count += 1)}`;
    const island = (
      <DocumentProvider data={data} i18n={texts}>
        <Component {...props} />
      </DocumentProvider>
    );
    return { name, idPrefix, html: renderToString(island, { identifierPrefix: idPrefix }) };
  };
}
