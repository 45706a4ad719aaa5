import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { fail, ok } from '~/domain/shared/result';
import { overwritesEdit } from '~/domain/transfer/edit-guard';
import { refusedImport } from '~/domain/transfer/import-report';
import type { FolderOrigin, NamedRecords, RecordLedger } from '~/domain/transfer/record-ledger';
import type { ImportOptions, PendingImport, SiteFolderPart } from '~/domain/transfer/site-folder-part';
import { mergeList, type ListEntry, type StoredList } from '~/domain/transfer/stored-list';
import { entriesOf, readYamlFile } from '../yaml/decode-yaml';
import type { YamlSource } from '../yaml/parse-yaml';
import { toYaml } from '../yaml/write-yaml';
import { startReading, type Reading } from './reading';

export const PORTAL_FOLDER = 'portal';

/** How the entries of `portal/{name}.yaml` are read and written, with the files that belong to them. */
export interface ListFile<Entry> {
  readonly name: string;
  decode(source: YamlSource, reading: Reading): Entry | undefined | Promise<Entry | undefined>;
  encode(entry: Entry): unknown;
  saveFiles?(entries: readonly Entry[], reading: Reading): Promise<void>;
  exportFiles?(entries: readonly Entry[], directory: string): Promise<void>;
  /** For a list that staff also change in the browser. */
  readonly edits?: ListEdits<Entry>;
}

export interface ListEdits<Entry> {
  readonly ledger: RecordLedger;
  /** Those that staff have ever changed. One that the list lacks is `null`. */
  recordsIn(entries: readonly Entry[]): Promise<NamedRecords>;
}

/** The edits that the import would undo. Otherwise it notes those that the folder now holds as the store does. */
async function lostEdits<Entry>(
  { ledger, recordsIn }: ListEdits<Entry>,
  lists: Readonly<Record<'stored' | 'written' | 'merged', readonly Entry[]>>,
  { dryRun, force }: ImportOptions,
  origin: FolderOrigin,
): Promise<string[]> {
  const [stored, written, merged] = [
    await recordsIn(lists.stored),
    await recordsIn(lists.written),
    await recordsIn(lists.merged),
  ];
  const whereMerged = (records: NamedRecords, isSame: boolean): NamedRecords =>
    new Map(
      [...records].filter(([name, record]) => (canonicalJson(record) === canonicalJson(merged.get(name))) === isSame),
    );
  const lost = force ? [] : await ledger.editedAmong(whereMerged(stored, false), origin);
  if (lost.length === 0 && !dryRun) await ledger.markInSync(whereMerged(written, true), origin);
  return lost;
}

export function listFilePart<Entry extends ListEntry>(list: ListFile<Entry>, store: StoredList<Entry>): SiteFolderPart {
  return {
    name: list.name,
    async read(directory, { origin }) {
      const reading = startReading(directory);
      const written = await readEntries(list, reading);
      if (reading.problems().length > 0) return fail(reading.problems());
      if (!written) return ok(async () => refusedImport([]));

      const apply: PendingImport = async (options) => {
        const stored = await store.all();
        const { entries, report } = mergeList(stored, written, options.prune);
        const lost = list.edits
          ? await lostEdits(list.edits, { stored, written, merged: entries }, options, origin)
          : [];
        const file = `${PORTAL_FOLDER}/${list.name}.yaml`;
        if (lost.length > 0) return refusedImport(lost.map((name) => ({ file, cause: overwritesEdit(name) })));
        if (!options.dryRun) await store.replace(entries);
        return report;
      };
      return ok(Object.assign(apply, { saveFiles: async () => list.saveFiles?.(written, reading) }));
    },
    async export(directory) {
      const [stored, present = []] = await Promise.all([store.all(), readEntries(list, startReading(directory))]);
      // A file that already says the same keeps its comments.
      if (canonicalJson(stored) === canonicalJson(present)) return list.edits?.recordsIn(stored);
      await mkdir(join(directory, PORTAL_FOLDER), { recursive: true });
      await list.exportFiles?.(stored, directory);
      const text = toYaml(stored.map((entry) => list.encode(entry)));
      await writeFile(join(directory, PORTAL_FOLDER, `${list.name}.yaml`), text);
      return list.edits?.recordsIn(stored);
    },
  };
}

/** Nothing if the folder has no such file. */
async function readEntries<Entry extends ListEntry>(
  list: ListFile<Entry>,
  reading: Reading,
): Promise<Entry[] | undefined> {
  const fileName = `${list.name}.yaml`;
  const names = await reading.list(PORTAL_FOLDER);
  for (const name of names.filter((candidate) => isMisnamed(candidate, fileName))) {
    reading.report({ file: `${PORTAL_FOLDER}/${name}`, cause: `rename it to ${fileName}` });
  }
  const source = names.includes(fileName) ? await readYamlFile(`${PORTAL_FOLDER}/${fileName}`, reading) : undefined;
  if (!source) return undefined;

  const entries = new Map<string, Entry>();
  for (const written of entriesOf(source, reading)) {
    const entry = await list.decode(written, reading);
    if (entry && entries.has(entry.id)) {
      reading.report({ file: source.file, line: written.lineOf([]), cause: `"${entry.id}" is listed twice` });
    } else if (entry) entries.set(entry.id, entry);
  }
  return [...entries.values()];
}

function isMisnamed(name: string, meant: string): boolean {
  return name !== meant && name.toLowerCase().replace(/\.(?:yml|yaml\.txt)$/, '.yaml') === meant;
}
