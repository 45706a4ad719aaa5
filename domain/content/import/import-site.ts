import { granted, may, OPERATOR, type Actor, type Permission } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import type { Write } from '~/domain/access/write';
import { fail, ok, type Result } from '~/domain/shared/result';
import { describeCounts, refusedImport, type ImportReport } from '~/domain/transfer/import-report';
import type { FolderOrigins } from '~/domain/transfer/record-ledger';
import type { ImportOptions, PendingImport, SiteFolderPart } from '~/domain/transfer/site-folder-part';
import { editedRecordsOf } from './browser-edits';
import { importContent, type ContentImportPorts } from './import-content';
import { pageRecords } from './import-entries';
import type { CoalescingEvents, ContentFolders, ImportLedger } from './import-ports';

export interface SiteImportOptions extends ImportOptions {
  /** Prune the content even if the other parts keep what the folder lacks. */
  readonly pruneContent?: boolean;
  /** Of its CSV files. */
  readonly encoding?: string;
  readonly onProgress?: (step: string) => void;
}

/** Moves a whole site between a site folder and the embedded store. */
export interface SiteTransfer {
  /** All or nothing. */
  import(actor: Actor, directory: string, options: SiteImportOptions): Promise<Result<ImportReport, 'forbidden'>>;
  /** Imports only into an empty store, as the operator. Of two instances that start together, one does. */
  seed(directory: string): Promise<ImportReport>;
  export(directory: string): Promise<void>;
}

export interface SiteTransferPorts extends ContentImportPorts {
  readonly importLedger: ImportLedger;
  readonly folderOrigins: FolderOrigins;
  readonly contentFolders: ContentFolders;
  readonly parts: () => readonly SiteFolderPart[];
  readonly write: Write;
  readonly contentEvents: CoalescingEvents;
}

/** A folder must not be a way round the permission of an area that it writes to. */
const NEEDED: readonly Permission[] = [
  'import-site',
  'publish',
  'manage-products',
  'manage-machines',
  'manage-redirects',
  'manage-forms',
];

const NOTHING = refusedImport([]);

/** Thrown only to undo the transaction. */
class Rollback extends Error {
  constructor(readonly report: ImportReport) {
    super('The import was rolled back');
  }
}

export function createSiteTransfer(ports: SiteTransferPorts): SiteTransfer {
  const { contentFolders, contentStore, parts, write, contentEvents } = ports;
  const { importLedger, recordLedger, folderOrigins } = ports;

  async function importIf(
    isWanted: () => Promise<boolean>,
    actor: Actor,
    directory: string,
    options: SiteImportOptions,
  ): Promise<ImportReport> {
    options.onProgress?.('Reading the content');
    const content = await contentFolders.read(directory);
    const problems = content.ok ? [] : [...content.error];
    const folder = content.ok ? content.value : undefined;
    const origin = await folderOrigins.of(directory);
    const prune = options.prune || options.pruneContent === true;
    const pending: PendingImport[] = folder ? [() => importContent(folder, { ...options, prune }, origin, ports)] : [];
    const reading = { actor, origin, encoding: options.encoding, models: new Set<string>() };
    for (const part of parts()) {
      options.onProgress?.(`Reading ${part.name}`);
      const read = await part.read(directory, reading);
      if (read.ok) pending.push(read.value);
      else problems.push(...read.error);
    }
    if (problems.length > 0) return refusedImport(problems);

    options.onProgress?.(options.dryRun ? 'Comparing with the store' : 'Writing to the store');
    // Media may go to a remote store, which no transaction should wait for.
    if (!options.dryRun) {
      await folder?.saveMedia();
      for (const { saveFiles } of pending) await saveFiles?.();
    }
    return allOrNothing(actor, async (note) => {
      await importLedger.lock();
      if (!(await isWanted())) return NOTHING;
      const reports: ImportReport[] = [];
      for (const apply of pending) reports.push(await apply(options));
      const report = sumOf(reports);
      if (options.dryRun || report.errors.length > 0) throw new Rollback(report);
      await importLedger.noteImport();
      note({ action: 'import-site', subject: directory, detail: describeCounts(report) });
      return report;
    });
  }

  async function allOrNothing(
    actor: Actor,
    work: (note: (deed: Deed) => void) => Promise<ImportReport>,
  ): Promise<ImportReport> {
    try {
      return granted(
        await write<ImportReport, never>(actor, 'import-site', async (note) =>
          ok(await contentEvents.asOne(() => work(note))),
        ),
      );
    } catch (error) {
      if (error instanceof Rollback) return error.report;
      throw error;
    }
  }

  return {
    async import(actor, directory, options) {
      if (!NEEDED.every((permission) => may(actor, permission))) return fail('forbidden');
      return ok(await importIf(() => Promise.resolve(true), actor, directory, options));
    },
    async seed(directory) {
      if (!(await importLedger.isStoreEmpty())) return NOTHING;
      return importIf(importLedger.isStoreEmpty, OPERATOR, directory, { dryRun: false, force: false, prune: false });
    },
    async export(directory) {
      const snapshot = await contentStore.read();
      if (snapshot.system.sites.length > 0) await contentFolders.write(directory, snapshot);
      const records = new Map([...pageRecords(snapshot.pages), ...(await editedRecordsOf(snapshot, ports.editLog))]);
      for (const part of parts())
        for (const [name, record] of (await part.export(directory)) ?? []) records.set(name, record);
      const origin = await folderOrigins.of(directory);
      if (origin.isSiteFolder) await recordLedger.markInSync(records, origin);
      else await folderOrigins.add(directory, await recordLedger.noteCopy(records));
    },
  };
}

function sumOf(reports: readonly ImportReport[]): ImportReport {
  const total = (count: 'created' | 'updated' | 'unchanged'): number =>
    reports.reduce((sum, report) => sum + report[count], 0);
  const errors = reports.flatMap((report) => report.errors);
  if (errors.length > 0) return refusedImport(errors);
  const notices = reports.flatMap((report) => report.notices ?? []);
  const counts = { created: total('created'), updated: total('updated'), unchanged: total('unchanged') };
  return { ...counts, errors, ...(notices.length > 0 && { notices }) };
}
