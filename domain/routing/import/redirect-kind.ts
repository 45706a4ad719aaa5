import { z } from 'zod';
import { targetOf } from '~/domain/sites/addresses/link-target';
import type { ImportKind } from '~/domain/transfer/imports/import-kind';
import { planRedirects, type RedirectImportPorts } from './redirect-import';
import { NEW, OLD, REDIRECT_SHEET } from './redirect-rows';
import type { ListedRedirect } from './redirect-stores';

interface Ports extends RedirectImportPorts {
  readonly stored: z.ZodType<ListedRedirect>;
}

const byAddress = (redirects: readonly ListedRedirect[]): Map<string, ListedRedirect> =>
  new Map(redirects.map((redirect) => [redirect.id, redirect]));

export function createRedirectKind(ports: Ports): ImportKind<ListedRedirect> {
  const { redirectStore, stored } = ports;
  return {
    name: 'redirects',
    permission: 'manage-redirects',
    isReadOnly: false,
    stored,
    columns: () => [OLD, NEW],
    columnOf: REDIRECT_SHEET.keyOf,

    async plan(_actor, file) {
      const { report, before, after } = await planRedirects(file, false, ports);
      return {
        ...report,
        before: byAddress(before),
        after: byAddress(after),
        show: ({ previousUrl, target }) => ({ name: previousUrl, cells: { [NEW]: targetOf(target) } }),
      };
    },

    records: () => ports.importLedger.lock().then(async () => byAddress(await redirectStore.all())),

    async store(all) {
      await redirectStore.replace([...all.values()]);
      await ports.contentEvents.raise({ scopes: ['content'] });
    },

    async export(format) {
      const rows = (await redirectStore.all()).map(({ previousUrl, target }) => [previousUrl, targetOf(target)]);
      return ports.spreadsheets.write(format, [{ name: 'Redirects', rows: [[OLD, NEW], ...rows] }]);
    },
  };
}
