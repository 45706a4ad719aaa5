import { checkHygraph } from '~/adapters/graphql/content/check-hygraph';
import { connectToHygraph, type Hygraph } from '~/adapters/graphql/content/hygraph';
import { createHygraphContent } from '~/adapters/graphql/content/hygraph-content';
import { createSqlContent } from '~/adapters/sql/content/sql-content';
import type { ContentOwner } from '~/domain/content/content-owner';
import type { ContentPort } from '~/domain/content/content-port';
import { from, type Area } from '../wiring';
import { areEmbedded, embeddedStore } from './embedded-stores';

export interface ContentSourceDependencies {
  /** Absent while content comes from the embedded store. */
  hygraph: Hygraph | undefined;
  /** Uncached. Everything else reads through `content`. */
  contentSource: ContentPort;
  contentOwner: ContentOwner;
}

declare module '../dependencies' {
  interface Dependencies extends ContentSourceDependencies {}
}

export const contentSourceArea: Area<ContentSourceDependencies> = {
  provides: {
    hygraph: from(['settings', 'logger'], ({ settings, logger }) => {
      const { endpoint, ...options } = settings.content.hygraph;
      return endpoint === undefined
        ? undefined
        : connectToHygraph({ endpoint, ...options, fallbackLanguage: settings.sites.fallbackLanguage }, logger);
    }),
    contentSource: from(
      ['hygraph', 'database', 'dataCache', 'fallbackLanguage'],
      ({ hygraph, database, dataCache, fallbackLanguage }) =>
        hygraph
          ? createHygraphContent(hygraph, (key, load) => dataCache.remember('content', key, load))
          : embeddedStore(database, () => createSqlContent(database, fallbackLanguage)),
    ),
    contentOwner: from(['contentSource', 'hygraph', 'database'], ({ contentSource, hygraph, database }) => {
      if (areEmbedded(database, contentSource)) return 'store';
      return hygraph ? 'hygraph' : 'adapter';
    }),
  },
  serviceChecks: from(['hygraph', 'contentSource'], ({ hygraph, contentSource }) =>
    hygraph ? [{ name: 'Hygraph', ask: () => checkHygraph(contentSource, hygraph.locales.fallbackLanguage) }] : [],
  ),
};
