import { createSqlPurgeBacklog } from '~/adapters/sql/shared/sql-purge-backlog';
import { createVarnishCdn } from '~/adapters/varnish/varnish-cdn';
import { createPurger, type Cdn } from '~/domain/content/cdn';
import { EVERYTHING_CHANGED, tagsOf } from '~/domain/content/content-changed';
import { createPageAddresses, type PageAddresses } from '../page-cache/page-addresses';
import { createPageCache, type PageCache } from '../page-cache/page-cache';
import { from, type Area } from '../wiring';

export interface PageCacheDependencies {
  pageAddresses: PageAddresses;
  /** None in development, where the source changes under it. */
  pageCache: PageCache | undefined;
  cdn: Cdn | undefined;
}

declare module '../dependencies' {
  interface Dependencies extends PageCacheDependencies {}
}

const PURGE_POLL_MS = 250;

export const pageCacheArea: Area<PageCacheDependencies> = {
  provides: {
    pageAddresses: from(['settings', 'sourceOf', 'isEditorRequest'], ({ settings, ...sources }) =>
      createPageAddresses(sources, settings.cache.trackingParameters),
    ),
    pageCache: from(['settings', 'contentEvents'], ({ settings: { cache }, contentEvents }) => {
      if (import.meta.env.DEV || cache.pageMegabytes === 0) return undefined;
      const pageCache = createPageCache({ bytes: cache.pageMegabytes * 1024 ** 2, lifetimeMs: cache.pageLifetimeMs });
      contentEvents.subscribe((change) => pageCache.drop(tagsOf(change)));
      return pageCache;
    }),
    cdn: from(['settings'], ({ settings: { cache } }) =>
      cache.purgeUrls.length > 0 ? createVarnishCdn({ urls: cache.purgeUrls, token: cache.purgeToken }) : undefined,
    ),
  },

  // What the CDN holds may name the files of another build, or follow other settings.
  startTasks: from(['cdn', 'contentEvents'], ({ cdn, contentEvents }) =>
    cdn ? [() => contentEvents.raise(EVERYTHING_CHANGED)] : [],
  ),

  jobs: from(['cdn', 'database', 'clock'], ({ cdn, database, clock }) =>
    cdn
      ? [{ name: 'CDN purges', everyMs: PURGE_POLL_MS, run: createPurger(cdn, createSqlPurgeBacklog(database), clock) }]
      : [],
  ),

  serviceChecks: from(['cdn'], ({ cdn }) =>
    cdn ? [{ name: 'CDN', ask: () => cdn.purge(['check']).then(() => 'takes purges') }] : [],
  ),
};
