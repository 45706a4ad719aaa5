import { granted, may, type Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import type { Write } from '~/domain/access/write';
import type { ContentEvents } from '~/domain/content/content-changed';
import type { MediaLibrary } from '~/domain/media/media';
import type { Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { RecordsReport } from '~/domain/transfer/edit-guard';
import { describeCounts, refusedImport, type Problem } from '~/domain/transfer/import-report';
import type { DecimalMark } from '~/domain/transfer/spreadsheets/numbers';
import { readTables } from '~/domain/transfer/spreadsheets/read-tables';
import type { SpreadsheetFile, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import type { Table } from '~/domain/transfer/spreadsheets/table';
import { changesBetween, isRearranged, newSpecifications, type Change } from './changes';
import { MEDIA_HEADINGS } from './columns';
import { formsFor } from './forms';
import { noticesOf, unpublishable } from './import-notices';
import { fileNamesIn } from './linked-cells';
import { readMapped, type MappedTables } from './mapping/apply-mapping';
import type { PlainTextOf } from './mapping/foreign-rows';
import type { ProductMapping } from './mapping/mapping';
import { proposeMapping, type Proposal } from './mapping/propose-mapping';
import { referencesIn, resolveMedia, type MediaFolder, type ResolvedMedia } from './media-references';
import { mergeCatalogue } from './merge-catalogue';
import type { CatalogueRecords, CatalogueStore } from './records';
import { templateFor } from './template-rows';

export interface ProductImportReport extends RecordsReport {
  readonly changes: readonly Change[];
  /** The headings of the columns that visitors would see for the first time. */
  readonly newSpecifications?: readonly string[];
  /** In a dry run: of all products afterwards, in each language. */
  readonly names?: readonly string[];
}

export interface ProductImportOptions {
  readonly dryRun: boolean;
  /** The file is the whole catalogue: whatever it lacks is removed. */
  readonly prune: boolean;
  /** The new specifications that may become public. Any other stops the import, but not a dry run. */
  readonly publish?: 'all' | readonly string[];
}

/** All or nothing, with one content-changed event and one audit entry if anything changed. */
export type PendingProducts = (options: ProductImportOptions) => Promise<ProductImportReport>;

export interface ReadProducts extends PendingProducts {
  /** For a caller that runs the import within a transaction of its own, before that. */
  saveFiles(): Promise<void>;
}

export interface ReadingOptions {
  readonly decimalMark?: DecimalMark;
  /** For another system's export. */
  readonly mapping?: ProductMapping;
}

export interface PlannedProducts {
  readonly report: ProductImportReport;
  readonly before: CatalogueRecords;
  readonly after: CatalogueRecords;
  saveFiles(): Promise<void>;
}

export interface ProductImport {
  /** A mapping to start from, unless the file needs none. */
  propose(
    actor: Actor,
    file: SpreadsheetFile,
    known: ReadonlyMap<string, ProductMapping>,
  ): Result<Proposal | undefined, 'forbidden'>;
  /** What the file would make of the catalogue as it is now. */
  plan(
    actor: Actor,
    file: SpreadsheetFile,
    folder: MediaFolder,
    options?: ReadingOptions,
  ): Promise<Result<PlannedProducts, 'forbidden'>>;
  /** Reads the file and all that it names, and stores nothing. */
  read(
    actor: Actor,
    file: SpreadsheetFile,
    folder: MediaFolder,
    options?: ReadingOptions,
  ): Promise<Result<ReadProducts, 'forbidden'>>;
}

interface Ports {
  readonly fallbackLanguage: Language;
  readonly spreadsheets: Spreadsheets;
  readonly plainTextOf: PlainTextOf;
  readonly catalogueStore: CatalogueStore;
  readonly mediaLibrary: MediaLibrary;
  readonly write: Write;
  readonly contentEvents: ContentEvents;
}

interface Plan {
  readonly report: ProductImportReport;
  /** Absent when there is nothing to store. */
  readonly catalogue?: CatalogueRecords;
}

interface Prepared {
  plan(stored: CatalogueRecords, options: ProductImportOptions): Plan;
  readonly media: ResolvedMedia;
  readonly leftOut: readonly Problem[];
}

export function createProductImport(ports: Ports): ProductImport {
  const { spreadsheets, catalogueStore, mediaLibrary, write, contentEvents, fallbackLanguage } = ports;
  const forms = formsFor(fallbackLanguage);

  const store = (actor: Actor, revision: number, catalogue: CatalogueRecords, deed: Deed): Promise<boolean> =>
    write<boolean, never>(actor, 'manage-products', async (note) => {
      if (!(await catalogueStore.replace(revision, catalogue))) return ok(false);
      await contentEvents.raise({ scopes: ['products'] });
      note(deed);
      return ok(true);
    }).then(granted);

  async function prepare(
    file: SpreadsheetFile,
    folder: MediaFolder,
    { decimalMark, mapping }: ReadingOptions = {},
  ): Promise<Prepared> {
    const problems: Problem[] = [];
    const read: MappedTables = mapping
      ? readMapped(file, { ...ports, mapping, decimalMark }, problems)
      : readTables(spreadsheets, file, templateFor(fallbackLanguage), problems);
    const { tables, leftOut, pruningProblems, locate = (problem) => problem } = read;
    const media = await resolveMedia(mediaReferencesOf(tables), mediaLibrary, folder);
    const layoutProblems = problems.length;

    function plan(stored: CatalogueRecords, { dryRun, prune, publish = [] }: ProductImportOptions): Plan {
      problems.splice(layoutProblems);
      const { catalogue, mentions } = mergeCatalogue(stored, tables, media, { forms, prune, decimalMark });
      if (prune) problems.push(...pruningProblems);
      if (problems.length === 0 && mentions === 0 && prune && changesBetween(stored, catalogue, forms).length > 0) {
        problems.push({
          file: file.name,
          cause: 'the file has no rows, so pruning would remove the whole catalogue',
        });
      }
      const added = newSpecifications(stored, catalogue);
      if (problems.length === 0 && !dryRun && publish !== 'all') {
        problems.push(...added.filter((one) => !publish.includes(one)).map((one) => unpublishable(file.name, one)));
      }
      if (problems.length > 0) {
        return {
          report: { ...refusedImport(inReadingOrder(problems, tables).map(locate)), changes: [], notices: leftOut },
        };
      }
      const changes = changesBetween(stored, catalogue, forms);
      const isChanged = changes.length > 0 || isRearranged(stored, catalogue);
      const notices = [...leftOut, ...noticesOf(file.name, stored, catalogue)];
      const report = {
        ...reportOf(changes, mentions),
        notices,
        ...(dryRun && { names: catalogue.items.flatMap(({ name }) => Object.values(name)) }),
        ...(added.length > 0 && { newSpecifications: added }),
      };
      return { report, ...(isChanged && { catalogue }) };
    }

    return { plan, media, leftOut };
  }

  return {
    propose: (actor, file, known) =>
      may(actor, 'manage-products') ? ok(proposeMapping(file, known, ports)) : fail('forbidden'),

    async plan(actor, file, folder, options) {
      if (!may(actor, 'manage-products')) return fail('forbidden');
      const { plan, media, leftOut } = await prepare(file, folder, options);
      const before = await catalogueStore.load();
      const { report, catalogue: after = before } = plan(before, { dryRun: true, prune: false });
      return ok({ report: { ...report, notices: leftOut }, before, after, saveFiles: () => media.save() });
    },

    async read(actor, file, folder, options) {
      if (!may(actor, 'manage-products')) return fail('forbidden');
      const { plan, media } = await prepare(file, folder, options);
      let saving: Promise<void> | undefined;
      const saveFiles = (): Promise<void> => (saving ??= media.save());
      const pending: PendingProducts = async (how) => {
        // The transaction only writes. If another import gets in first, this one is laid over its result.
        for (;;) {
          const stored = await catalogueStore.load();
          const { report, catalogue } = plan(stored, how);
          if (how.dryRun || report.errors.length > 0) return report;
          await saveFiles();
          const deed = { action: 'import-products', subject: file.name, detail: describeCounts(report) };
          if (!catalogue || (await store(actor, stored.revision, catalogue, deed))) return report;
        }
      };
      return ok(Object.assign(pending, { saveFiles }));
    },
  };
}

function mediaReferencesOf(tables: readonly Table<string>[]): string[] {
  const rows = tables.flatMap((table) => table.rows);
  const cells = rows.flatMap((row) => MEDIA_HEADINGS.map((heading) => fileNamesIn(row.cell(heading))));
  return cells.flatMap((names) => (names.ok ? referencesIn(names.value) : []));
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
