import { refusedImport, type ImportReport } from '~/domain/shared/import-report';
import type { ImportOptions, PendingImport, SiteFolderPart } from '~/domain/shared/site-folder-part';
import type { Transactions } from '~/domain/shared/transactions';
import { importContent, type ContentImportPorts } from './import-content';
import type { CoalescingEvents, ContentFolders } from './import-ports';

export interface SiteImportOptions extends ImportOptions {
  /** Prune the content even if the other parts keep what the folder lacks. */
  readonly pruneContent?: boolean;
  readonly onProgress?: (step: string) => void;
}

/** Moves a whole site between a site folder and the embedded store. */
export interface SiteTransfer {
  /** All or nothing. */
  import(directory: string, options: SiteImportOptions): Promise<ImportReport>;
  /** Imports only into an empty store. Of two instances that start together, one does. */
  seed(directory: string): Promise<ImportReport>;
  export(directory: string): Promise<void>;
}

export interface SiteTransferPorts extends ContentImportPorts {
  readonly contentFolders: ContentFolders;
  readonly parts: () => readonly SiteFolderPart[];
  readonly transactions: Transactions;
  readonly contentEvents: CoalescingEvents;
}

const NOTHING = refusedImport([]);

/** Thrown only to undo the transaction. */
class Rollback extends Error {
  constructor(readonly report: ImportReport) {
    super('The import was rolled back');
  }
}

export function createSiteTransfer(ports: SiteTransferPorts): SiteTransfer {
  const { contentFolders, contentStore, importLedger, parts, transactions, contentEvents } = ports;

  async function importIf(
    isWanted: () => Promise<boolean>,
    directory: string,
    options: SiteImportOptions,
  ): Promise<ImportReport> {
    options.onProgress?.('Reading the content');
    const content = await contentFolders.read(directory);
    const problems = content.ok ? [] : [...content.error];
    const folder = content.ok ? content.value : undefined;
    const prune = options.prune || options.pruneContent === true;
    const pending: PendingImport[] = folder ? [() => importContent(folder, { ...options, prune }, ports)] : [];
    for (const part of parts()) {
      options.onProgress?.(`Reading ${part.name}`);
      const read = await part.read(directory);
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
    return allOrNothing(async () => {
      await importLedger.lock();
      if (!(await isWanted())) return NOTHING;
      const reports: ImportReport[] = [];
      for (const apply of pending) reports.push(await apply(options));
      if (!options.dryRun) await importLedger.noteImport();
      return sumOf(reports);
    });
  }

  async function allOrNothing(work: () => Promise<ImportReport>): Promise<ImportReport> {
    try {
      return await transactions.atomically(() =>
        contentEvents.asOne(async () => {
          const report = await work();
          if (report.errors.length > 0) throw new Rollback(refusedImport(report.errors));
          return report;
        }),
      );
    } catch (error) {
      if (error instanceof Rollback) return error.report;
      throw error;
    }
  }

  return {
    import: (directory, options) => importIf(() => Promise.resolve(true), directory, options),
    async seed(directory) {
      if (!(await importLedger.isStoreEmpty())) return NOTHING;
      return importIf(importLedger.isStoreEmpty, directory, { dryRun: false, force: false, prune: false });
    },
    async export(directory) {
      const snapshot = await contentStore.read();
      if (snapshot.system.sites.length > 0) await contentFolders.write(directory, snapshot);
      for (const part of parts()) await part.export(directory);
      await importLedger.markInSync(snapshot.pages);
    },
  };
}

function sumOf(reports: readonly ImportReport[]): ImportReport {
  const total = (count: 'created' | 'updated' | 'unchanged'): number =>
    reports.reduce((sum, report) => sum + report[count], 0);
  const errors = reports.flatMap((report) => report.errors);
  return { created: total('created'), updated: total('updated'), unchanged: total('unchanged'), errors };
}
