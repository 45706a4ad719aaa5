import { cachedPort } from '~/adapters/cache/cached-port';
import { createDataCache, type DataCache } from '~/adapters/cache/data-cache';
import type { ContentPort } from '~/domain/content/content-port';
import { createEmbargo, holdingBack, type Embargo, type EmbargoedContent } from '~/domain/content/pages/embargo';
import { from, type Area } from '../wiring';

export interface ContentCacheDependencies {
  dataCache: DataCache;
  embargo: Embargo;
  embargoedContent: EmbargoedContent;
  content: ContentPort;
}

declare module '../dependencies' {
  interface Dependencies extends ContentCacheDependencies {}
}

const EMBARGO_POLL_MS = 250;

export const contentCacheArea: Area<ContentCacheDependencies> = {
  provides: {
    dataCache: from(['settings', 'contentEvents', 'logger'], ({ settings, contentEvents, logger }) => {
      const { dataEntries: entries, dataLifetimeMs: lifetimeMs, dataLockMs: lockMs } = settings.cache;
      const cache = createDataCache({ entries, lifetimeMs, lockMs }, logger);
      contentEvents.subscribe(({ scopes }) => scopes.forEach((scope) => cache.forget(scope)));
      return cache;
    }),
    embargo: from(['clock', 'settings'], ({ clock, settings }) => createEmbargo(clock, settings.company.timeZone)),
    embargoedContent: from(['contentSource', 'embargo', 'clock'], ({ contentSource, embargo, clock }) =>
      holdingBack(contentSource, embargo, clock),
    ),
    content: from(['embargoedContent', 'dataCache'], ({ embargoedContent, dataCache }) =>
      cachedPort(embargoedContent.content, dataCache, 'content'),
    ),
  },

  jobs: from(['embargoedContent', 'contentEvents'], ({ embargoedContent, contentEvents }) => [
    {
      name: 'embargoes',
      everyMs: EMBARGO_POLL_MS,
      run: async () => (embargoedContent.hasLapsed() ? contentEvents.raise({ scopes: ['content'] }) : undefined),
    },
  ]),
};
