import { createSqlList } from '~/adapters/sql/transfer/sql-list';
import type { ContentPort } from '~/domain/content/content-port';
import {
  createRedirectImport,
  type ImportRedirects,
  type RedirectImportPorts,
} from '~/domain/routing/import/redirect-import';
import { createRedirectKind } from '~/domain/routing/import/redirect-kind';
import { besideSource, redirectsAmongContent, type RedirectStore } from '~/domain/routing/import/redirect-stores';
import { storedListedRedirect } from '~/domain/routing/stored';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import { from, type Area } from '../wiring';

export interface RoutingDependencies {
  redirectStore: RedirectStore;
  /** What visitors are redirected by. */
  redirectSource: Pick<ContentPort, 'redirects'>;
  redirectImportPorts: RedirectImportPorts;
  importRedirects: ImportRedirects;
  redirectKind: ImportKind;
}

declare module '../dependencies' {
  interface Dependencies extends RoutingDependencies {}
}

export const routingArea: Area<RoutingDependencies> = {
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
    importRedirects: from(['redirectImportPorts'], ({ redirectImportPorts }) =>
      createRedirectImport(redirectImportPorts),
    ),
    redirectKind: from(['redirectImportPorts'], ({ redirectImportPorts }) =>
      createRedirectKind({ ...redirectImportPorts, stored: storedListedRedirect }),
    ),
    redirectImportPorts: from(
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
      ({ settings, contentOwner, ...ports }) => ({
        ...ports,
        routeRules: settings.sites.routeRules,
        remote: contentOwner === 'store' ? undefined : ports.content,
      }),
    ),
  },
};
