import { canonicalJson } from '~/domain/shared/canonical-json';
import { overwritesEdit } from '~/domain/transfer/edit-guard';
import { refusedImport, type ImportReport } from '~/domain/transfer/import-report';
import type { FolderOrigin, RecordLedger } from '~/domain/transfer/record-ledger';
import type { ImportOptions } from '~/domain/transfer/site-folder-part';
import { checkAddresses } from '../checks/check-addresses';
import type { ContentFlaw } from '../checks/check-flaw';
import { checkRedirects } from '../checks/check-redirects';
import { checkSites } from '../checks/check-sites';
import { withFileAccess, withoutImpliedFileAccess } from '../files/file-access';
import { authoredRecordsOf, editedRecordsOf, subjectOfRecord, type BrowserEdits } from './browser-edits';
import { entriesOf, idOf, overlay, pageRecords, recordNameOf } from './import-entries';
import type { FolderContent } from './import-ports';
import type { ContentSnapshot, StagedPage } from './snapshot';
import { storeContent, type StorePorts } from './store-content';

export interface ContentImportPorts extends StorePorts {
  readonly recordLedger: RecordLedger;
  readonly editLog: BrowserEdits;
}

/** Runs inside the import's transaction. */
export async function importContent(
  folder: FolderContent,
  options: ImportOptions,
  origin: FolderOrigin,
  ports: ContentImportPorts,
): Promise<ImportReport> {
  const { contentStore, recordLedger, embargo } = ports;
  const stored = await contentStore.read();
  const authored = options.prune ? folder.snapshot : overlay(folder.snapshot, withoutImpliedFileAccess(stored));
  const next = withFileAccess(authored, stored, embargo);
  const [edited, coming] = [await editedRecordsOf(stored, ports.editLog), await editedRecordsOf(next, ports.editLog)];
  const replaced = new Map(
    [...edited].filter(([name, record]) => canonicalJson(record) !== canonicalJson(coming.get(name))),
  );
  const lost = options.force
    ? []
    : [
        ...(await lostEdits(replacedPages(stored, next), origin, recordLedger)),
        ...(await recordLedger.editedAmong(replaced, origin)).map((name) => ({
          subject: subjectOfRecord(name),
          cause: overwritesEdit(name),
        })),
      ];
  const flaws = [...lost, ...clashesWithLeftovers(next)];
  if (flaws.length > 0) return refusedImport(flaws.map(folder.locate));

  if (!options.dryRun) {
    await storeContent(next, ports);
    const written = authoredRecordsOf(folder.snapshot);
    const inStep = [...coming].filter(([name, record]) => written.has(name) || record === null);
    await recordLedger.markInSync(new Map([...pageRecords(folder.snapshot.pages), ...inStep]), origin);
  }
  return reportOf(entriesOf(folder.snapshot), entriesOf(stored), entriesOf(next));
}

function replacedPages(stored: ContentSnapshot, next: ContentSnapshot): StagedPage[] {
  const coming = new Map(next.pages.map((page) => [idOf(page), page]));
  return stored.pages.filter((page) => canonicalJson(page) !== canonicalJson(coming.get(idOf(page))));
}

async function lostEdits(replaced: StagedPage[], origin: FolderOrigin, ledger: RecordLedger): Promise<ContentFlaw[]> {
  const edited = new Set(await ledger.editedAmong(pageRecords(replaced), origin));
  return replaced
    .filter((page) => edited.has(recordNameOf(page)))
    .map((page) => ({
      subject: { kind: 'page', facts: page.draft.facts, stage: 'DRAFT' },
      cause: overwritesEdit(`page "${idOf(page)}"`),
    }));
}

/** The folder is sound by itself, so any flaw of the whole comes from what only the store holds. */
function clashesWithLeftovers(next: ContentSnapshot): ContentFlaw[] {
  return [...checkSites(next), ...checkAddresses(next), ...checkRedirects(next)].map((flaw) => ({
    ...flaw,
    cause: `${flaw.cause}, counting what only the store holds; --prune deletes that`,
  }));
}

type Entries = ReadonlyMap<string, string>;

/** What is deleted counts as updated. */
function reportOf(folder: Entries, before: Entries, after: Entries): ImportReport {
  const keys = [...folder.keys()];
  const created = keys.filter((key) => !before.has(key)).length;
  const unchanged = keys.filter((key) => before.get(key) === after.get(key)).length;
  const deleted = [...before.keys()].filter((key) => !after.has(key)).length;
  return { created, updated: keys.length - created - unchanged + deleted, unchanged, errors: [] };
}
