import { createSqlList } from '~/adapters/sql/transfer/sql-list';
import type { ContentPort } from '~/domain/content/content-port';
import { createRedirectImport, type ImportRedirects } from '~/domain/routing/import/redirect-import';
import { besideSource, redirectsAmongContent, type RedirectStore } from '~/domain/routing/import/redirect-stores';
import { storedListedRedirect } from '~/domain/routing/stored';
import { from, type Area } from '../wiring';

export interface RedirectsDependencies {
  redirectStore: RedirectStore;
  /** What visitors are redirected by. */
  redirectSource: Pick<ContentPort, 'redirects'>;
  importRedirects: ImportRedirects;
}

declare module '../dependencies' {
  interface Dependencies extends RedirectsDependencies {}
}

export const redirectsArea: Area<RedirectsDependencies> = {
  provides: {
    redirectStore: from(
      ['contentOwner', 'database', 'contentStore', 'publicMediaStore', 'embargo', 'contentEvents'],
      ({ contentOwner, database, ...ports }) =>
        contentOwner === 'store'
          ? redirectsAmongContent(ports)
          : createSqlList(database, 'imported_redirects', storedListedRedirect),
    ),
    redirectSource: from(['contentOwner', 'content', 'redirectStore', 'dataCache'], (ports) => {
      const load = async () => new Map((await ports.redirectStore.all()).map((entry) => [entry.id, entry]));
      return ports.contentOwner === 'store'
        ? ports.content
        : besideSource(ports.content, () => ports.dataCache.remember('content', 'imported redirects', load));
    }),
    importRedirects: from(
      [
        'settings',
        'contentOwner',
        'spreadsheets',
        'sites',
        'content',
        'products',
        'productLinks',
        'redirectStore',
        'importLedger',
        'contentEvents',
        'write',
      ],
      ({ settings, contentOwner, ...ports }) =>
        createRedirectImport({
          ...ports,
          routeRules: settings.sites.routeRules,
          remote: contentOwner === 'store' ? undefined : ports.content,
        }),
    ),
  },
};
