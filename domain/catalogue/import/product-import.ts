import type { ContentEvents } from '~/domain/shared/content-changed';
import type { RecordsReport } from '~/domain/shared/edit-guard';
import { refusedImport, type Problem } from '~/domain/shared/import-report';
import type { MediaLibrary } from '~/domain/shared/media';
import type { Transactions } from '~/domain/shared/transactions';
import { cellText } from '~/domain/spreadsheets/cells';
import type { DecimalMark } from '~/domain/spreadsheets/numbers';
import type { SpreadsheetFile, Spreadsheets } from '~/domain/spreadsheets/spreadsheets';
import { readTables, type Table } from '~/domain/spreadsheets/table';
import { changesBetween, isRearranged, newSpecifications, type Change } from './changes';
import { MEDIA_HEADINGS } from './forms';
import { referencesIn, resolveMedia, type MediaFolder } from './media-references';
import { mergeCatalogue } from './merge-catalogue';
import { EMPTY_CATALOGUE, type CatalogueRecords, type CatalogueStore } from './records';
import { TEMPLATE } from './template-rows';

export interface ProductImportReport extends RecordsReport {
  readonly changes: readonly Change[];
  /** Any unknown column becomes a public specification, so the author is told which did. */
  readonly newSpecifications?: readonly string[];
}

export interface ProductImportOptions {
  readonly dryRun: boolean;
  /** The file is the whole catalogue: whatever it lacks is removed. */
  readonly prune: boolean;
}

/** All or nothing, and one content-changed event if anything changed. */
export type PendingProducts = (options: ProductImportOptions) => Promise<ProductImportReport>;

export interface ProductImport {
  /** Reads the file and all that it names, and stores nothing. */
  read(file: SpreadsheetFile, folder: MediaFolder, decimalMark?: DecimalMark): Promise<PendingProducts>;
}

interface Ports {
  readonly spreadsheets: Spreadsheets;
  readonly catalogueStore: CatalogueStore;
  readonly mediaLibrary: MediaLibrary;
  readonly transactions: Transactions;
  readonly contentEvents: ContentEvents;
}

interface Plan {
  readonly report: ProductImportReport;
  /** Absent when there is nothing to store. */
  readonly catalogue?: CatalogueRecords;
}

export function createProductImport(ports: Ports): ProductImport {
  const { spreadsheets, catalogueStore, mediaLibrary, transactions, contentEvents } = ports;

  const store = (revision: number, catalogue: CatalogueRecords): Promise<boolean> =>
    transactions.atomically(async () => {
      const isStored = await catalogueStore.replace(revision, catalogue);
      if (isStored) await contentEvents.raise({ scopes: ['products'] });
      return isStored;
    });

  return {
    async read(file, folder, decimalMark) {
      const problems: Problem[] = [];
      const tables = readTables(spreadsheets, file, TEMPLATE, problems);
      const media = await resolveMedia(mediaReferencesOf(tables), mediaLibrary, folder);
      const layoutProblems = problems.length;

      function plan(stored: CatalogueRecords, prune: boolean): Plan {
        problems.splice(layoutProblems);
        const { catalogue, mentions } = mergeCatalogue(prune ? EMPTY_CATALOGUE : stored, tables, media, decimalMark);
        if (problems.length === 0 && mentions === 0 && prune && changesBetween(stored, catalogue).length > 0) {
          problems.push({
            file: file.name,
            cause: 'the file has no rows, so pruning would remove the whole catalogue',
          });
        }
        if (problems.length > 0) return { report: { ...refusedImport(inReadingOrder(problems, tables)), changes: [] } };
        const changes = changesBetween(stored, catalogue);
        const isChanged = changes.length > 0 || isRearranged(stored, catalogue);
        const added = newSpecifications(stored, catalogue);
        const report = { ...reportOf(changes, mentions), ...(added.length > 0 && { newSpecifications: added }) };
        return { report, ...(isChanged && { catalogue }) };
      }

      return async ({ dryRun, prune }) => {
        // The transaction only writes. If another import gets in first, this one is laid over its result.
        for (;;) {
          const stored = await catalogueStore.load();
          const { report, catalogue } = plan(stored, prune);
          if (dryRun || report.errors.length > 0) return report;
          await media.save();
          if (!catalogue || (await store(stored.revision, catalogue))) return report;
        }
      };
    },
  };
}

function mediaReferencesOf(tables: readonly Table<string>[]): string[] {
  const rows = tables.flatMap((table) => table.rows);
  return rows.flatMap((row) => MEDIA_HEADINGS.flatMap((heading) => referencesIn(cellText(row.cell(heading)))));
}

function inReadingOrder(problems: readonly Problem[], tables: readonly Table<string>[]): Problem[] {
  const sheets = tables.map(({ sheet }) => sheet.name);
  return problems.toSorted(
    (a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || (a.line ?? 0) - (b.line ?? 0),
  );
}

/** A removal counts as an update, since the report has no count of its own for it. */
function reportOf(changes: readonly Change[], mentions: number): ProductImportReport {
  const count = (wanted: Change['action']): number => changes.filter(({ action }) => action === wanted).length;
  const [created, updated] = [count('create'), count('update')];
  const unchanged = mentions - created - updated;
  const touched = changes.map(({ subject }) => subject);
  return { created, updated: updated + count('remove'), unchanged, errors: [], changes, touched };
}
