import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { ContentEvents } from '~/domain/content/content-changed';
import type { ContentPort } from '~/domain/content/content-port';
import type { ImportLedger } from '~/domain/content/import/import-ports';
import type { ProductLinks } from '~/domain/content/navigation/links';
import type { Sites } from '~/domain/content/sites';
import { fail, ok, type Result } from '~/domain/shared/result';
import { describeCounts, refusedImport, type ImportReport, type Problem } from '~/domain/transfer/import-report';
import { readTables } from '~/domain/transfer/spreadsheets/read-tables';
import type { SpreadsheetFile, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { mergeList } from '~/domain/transfer/stored-list';
import { judgeRedirect, staysInPlace, type Surroundings } from './judge-redirect';
import { NEW, readRedirectRows, REDIRECT_SHEET } from './redirect-rows';
import { listed, type ListedRedirect, type RedirectStore } from './redirect-stores';

export interface RedirectImportOptions {
  readonly dryRun: boolean;
  /** Removes the stored redirects that the file lacks. */
  readonly prune: boolean;
}

/** All or nothing. Loops and targets that do not exist are errors, and chains are notices. */
export type ImportRedirects = (
  actor: Actor,
  file: SpreadsheetFile,
  options: RedirectImportOptions,
) => Promise<Result<ImportReport, 'forbidden'>>;

export interface RedirectImportPorts extends Omit<Surroundings, 'sources'> {
  readonly spreadsheets: Spreadsheets;
  readonly sites: Sites;
  readonly productLinks: ProductLinks;
  readonly redirectStore: RedirectStore;
  /** The redirects of a remote content source, which the store does not hold. */
  readonly remote?: Pick<ContentPort, 'redirects'>;
  readonly importLedger: Pick<ImportLedger, 'lock'>;
  readonly contentEvents: Pick<ContentEvents, 'raise'>;
  readonly write: Write;
}

function surroundingsWith(entries: readonly ListedRedirect[], ports: RedirectImportPorts): Surroundings {
  const { remote, productLinks } = ports;
  const byAddress = new Map(entries.map((entry) => [entry.id, entry]));
  const redirects: ContentPort['redirects'] = async (addresses) => {
    const found = addresses.flatMap((address) => byAddress.get(address) ?? []);
    return found.length === 0 && remote ? remote.redirects(addresses) : found;
  };
  return { ...ports, sources: { productLinks, content: { redirects } } };
}

export interface PlannedRedirects {
  readonly report: ImportReport;
  readonly written: readonly ListedRedirect[];
  readonly before: readonly ListedRedirect[];
  readonly after: readonly ListedRedirect[];
}

export async function planRedirects(
  file: SpreadsheetFile,
  prune: boolean,
  ports: RedirectImportPorts,
): Promise<PlannedRedirects> {
  const { spreadsheets, sites, redirectStore } = ports;
  const problems: Problem[] = [];
  const { tables, leftOut, pruningProblems } = readTables(spreadsheets, file, REDIRECT_SHEET, problems);
  const { main } = await sites.network();
  const home = await sites.publicVisit({ site: main, locale: main.defaultLocale });
  const rows = readRedirectRows(
    tables.flatMap((table) => table.rows),
    home,
  );
  if (prune) problems.push(...pruningProblems);
  if (prune && rows.length === 0 && problems.length === 0) {
    problems.push({ file: file.name, cause: 'the file has no rows, so pruning would remove every redirect' });
  }

  const written = rows.filter((row) => !staysInPlace(row)).map(listed);
  const stored = await redirectStore.all();
  const planned = mergeList(stored, written, prune);
  const around = surroundingsWith(planned.entries, ports);
  const notices = [...leftOut];
  for (const row of rows) {
    const verdict = await judgeRedirect(row, around);
    if (verdict?.kind === 'fault') row.row.report(NEW, verdict.cause);
    else if (verdict) notices.push({ file: file.name, line: row.row.line, cause: verdict.cause });
  }
  const lists = { written, before: stored, after: planned.entries };
  if (problems.length > 0) {
    return {
      ...lists,
      report: { ...refusedImport(problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))), notices },
    };
  }
  const kept = new Set(planned.entries.map(({ id }) => id));
  for (const { id } of stored.filter((one) => !kept.has(one.id))) {
    notices.push({ file: file.name, cause: `the redirect from ${id} is pruned` });
  }
  return { ...lists, report: { ...planned.report, notices } };
}

export function createRedirectImport(ports: RedirectImportPorts): ImportRedirects {
  const { redirectStore, importLedger, contentEvents, write } = ports;
  return async (actor, file, { dryRun, prune }) => {
    if (!may(actor, 'manage-redirects')) return fail('forbidden');
    const { report: planned, written } = await planRedirects(file, prune, ports);
    if (dryRun || planned.created + planned.updated === 0) return ok(planned);

    // Judging may ask remote services, so the transaction only writes.
    return write<ImportReport, never>(actor, 'manage-redirects', async (note) => {
      await importLedger.lock();
      const { entries, report } = mergeList(await redirectStore.all(), written, prune);
      await redirectStore.replace(entries);
      await contentEvents.raise({ scopes: ['content'] });
      note({ action: 'import-redirects', subject: file.name, detail: describeCounts(report) });
      return ok({ ...report, notices: planned.notices });
    });
  };
}
