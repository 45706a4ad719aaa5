import { cachedPort } from '~/adapters/cache/cached-port';
import { createDataCache, type DataCache } from '~/adapters/cache/data-cache';
import type { ContentPort } from '~/domain/content/content-port';
import { from, type Area } from '../wiring';

export interface CacheDependencies {
  dataCache: DataCache;
  content: ContentPort;
}

export const cacheArea: Area<CacheDependencies> = {
  provides: {
    dataCache: from(['settings', 'contentEvents', 'logger'], ({ settings, contentEvents, logger }) => {
      const { dataEntries: entries, dataLifetimeMs: lifetimeMs, dataLockMs: lockMs } = settings.cache;
      const cache = createDataCache({ entries, lifetimeMs, lockMs }, logger);
      contentEvents.subscribe(({ scopes }) => scopes.forEach((scope) => cache.forget(scope)));
      return cache;
    }),
    content: from(['contentSource', 'dataCache'], ({ contentSource, dataCache }) =>
      cachedPort(contentSource, dataCache, 'content'),
    ),
  },
};
