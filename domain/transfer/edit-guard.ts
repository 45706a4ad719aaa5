import { refusedImport, type ImportReport } from './import-report';
import { SITE_FOLDER, type FolderOrigin, type NamedRecords, type RecordLedger } from './record-ledger';
import type { ImportOptions } from './site-folder-part';

export interface RecordsReport extends ImportReport {
  /** The names of the records that are created, changed or removed. */
  readonly touched?: readonly string[];
}

type Pending<Report> = (options: Omit<ImportOptions, 'force'>) => Promise<Report>;

/** For records that come in by the site folder and by a command of their own: the first must not undo the second. */
export interface EditGuard {
  /** Runs the import of a site folder's file. A report with errors must roll the transaction back. */
  import(
    file: string,
    pending: Pending<RecordsReport>,
    options: ImportOptions,
    origin: FolderOrigin,
  ): Promise<ImportReport>;
  records(): Promise<NamedRecords>;
  /** Notes that the site folder now holds every record as the store does. */
  noteExport(): Promise<void>;
  /** Notes the records that this file of the site folder holds as the store does. */
  noteImport(pending: Pending<RecordsReport>, report: RecordsReport): Promise<void>;
}

export function overwritesEdit(name: string): string {
  return `${name} changed in the store since the last import or export; keep that with "millwright export site", or discard it with --force`;
}

export function createEditGuard(ledger: RecordLedger, load: () => Promise<NamedRecords>): EditGuard {
  async function noteImport(
    pending: Pending<RecordsReport>,
    report: RecordsReport,
    origin: FolderOrigin,
  ): Promise<void> {
    const records = await load();
    const touched = new Set(report.touched);
    const others = only(records, (name) => !touched.has(name));
    const edited = await ledger.editedAmong(others, origin);
    // An edited record is in step again if the file alone would give it.
    const alone = edited.length > 0 ? await pending({ dryRun: true, prune: true }) : undefined;
    const differing = new Set(alone?.errors.length === 0 ? alone.touched : edited);
    const inStep = new Set(edited.filter((name) => !differing.has(name)));
    await ledger.markInSync(
      only(records, (name) => touched.has(name) || inStep.has(name)),
      origin,
    );
  }

  return {
    noteImport: (pending, report) => noteImport(pending, report, SITE_FOLDER),
    records: load,
    noteExport: async () => ledger.markInSync(await load(), SITE_FOLDER),
    async import(file, pending, { dryRun, prune, force }, origin) {
      const before = force ? new Map() : await load();
      const report = await pending({ dryRun, prune });
      if (report.errors.length > 0) return report;
      const touched = new Set(report.touched);
      const lost = await ledger.editedAmong(
        only(before, (name) => touched.has(name)),
        origin,
      );
      if (lost.length > 0) return refusedImport(lost.map((name) => ({ file, cause: overwritesEdit(name) })));
      if (!dryRun) await noteImport(pending, report, origin);
      return report;
    },
  };
}

function only(records: NamedRecords, isWanted: (name: string) => boolean): NamedRecords {
  return new Map([...records].filter(([name]) => isWanted(name)));
}
