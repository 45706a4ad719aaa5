import { fileNamesIn } from '~/domain/catalogue/import/linked-cells';
import type { MediaFolder } from '~/domain/catalogue/import/media-references';
import type { KeepFile } from '~/domain/catalogue/import/product-export';
import type { MediaLibrary, PreparedMedia } from '~/domain/media/media';
import type { Language } from '~/domain/shared/language';
import { readLanguage } from '~/domain/shared/language-schema';
import { fail, ok, type Result } from '~/domain/shared/result';
import { refusedImport, type Problem } from '~/domain/transfer/import-report';
import type { PendingImport } from '~/domain/transfer/site-folder-part';
import { readTables, type Tables } from '~/domain/transfer/spreadsheets/read-tables';
import type { SpreadsheetFile, SpreadsheetFormat, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import { headings } from '~/domain/transfer/spreadsheets/table';
import { modelKey, type Manual } from './machine';
import type { ManualStore } from './machine-store';

export interface ManualTransfer {
  read(file: SpreadsheetFile, folder: MediaFolder): Promise<Result<PendingImport, readonly Problem[]>>;
  write(format: SpreadsheetFormat, keep: KeepFile): Promise<{ readonly bytes: Uint8Array; readonly count: number }>;
}

interface Ports {
  readonly fallbackLanguage: Language;
  readonly spreadsheets: Spreadsheets;
  readonly manualStore: ManualStore;
  readonly mediaLibrary: MediaLibrary;
}

const COLUMNS = { Model: ['Product'], Title: ['Name'], Language: [], File: ['Document', 'Path'] };
const FORM = { keyOf: headings(COLUMNS), required: [['Model'], ['Title'], ['File']] } as const;

const keyOf = ({ model, language, title }: Manual): string => [modelKey(model), language, title].join('\n');

export function createManualTransfer({
  spreadsheets,
  manualStore,
  mediaLibrary,
  fallbackLanguage,
}: Ports): ManualTransfer {
  async function prepare(path: string, folder: MediaFolder): Promise<Result<PreparedMedia, string>> {
    const bytes = await folder.read(path);
    return bytes.ok ? mediaLibrary.prepare(path.replace(/^.*[/\\]/, ''), bytes.value) : bytes;
  }

  function pendingImportOf(
    listed: ReadonlyMap<string, Manual>,
    files: readonly PreparedMedia[],
    { leftOut, pruningProblems }: Tables<string>,
  ): PendingImport {
    const apply: PendingImport = async ({ dryRun, prune }) => {
      if (prune && pruningProblems.length > 0) return refusedImport(pruningProblems);
      const stored = new Map((await manualStore.all()).map((manual) => [keyOf(manual), manual]));
      const created = [...listed.keys()].filter((key) => !stored.has(key)).length;
      const unchanged = [...listed].filter(([key, { url }]) => stored.get(key)?.url === url).length;
      if (!dryRun) await manualStore.replaceAll([...(prune ? listed : new Map([...stored, ...listed])).values()]);
      return { created, unchanged, updated: listed.size - created - unchanged, errors: [], notices: leftOut };
    };
    return Object.assign(apply, {
      async saveFiles() {
        for (const file of files) await file.save();
      },
    });
  }

  return {
    async read(file, folder) {
      const problems: Problem[] = [];
      const files = new Map<string, PreparedMedia>();
      const listed = new Map<string, Manual>();
      const sheets = readTables(spreadsheets, file, FORM, problems);
      for (const row of sheets.tables.flatMap((table) => table.rows)) {
        const [model, title] = [row.requiredText('Model'), row.requiredText('Title')];
        const path = row.requiredText('File') && (row.accept('File', fileNamesIn(row.cell('File'))) ?? '');
        const language = row.parse('Language', readLanguage) ?? fallbackLanguage;
        const media = path === '' ? undefined : (files.get(path) ?? row.accept('File', await prepare(path, folder)));
        if (!media) continue;
        files.set(path, media);
        const { url, fileName, size } = media.file;
        const manual = { model, title, language, url, fileName, size };
        if (listed.has(keyOf(manual))) row.report('Title', `${model} has two manuals of this title and language`);
        listed.set(keyOf(manual), manual);
      }
      return problems.length > 0 ? fail(problems) : ok(pendingImportOf(listed, [...files.values()], sheets));
    },
    async write(format, keep) {
      const rows: string[][] = [];
      for (const manual of (await manualStore.all()).toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))) {
        const file = await mediaLibrary.read(manual.url);
        if (!file) throw new Error(`The file of the manual "${manual.title}" for ${manual.model} is missing.`);
        rows.push([manual.model, manual.title, manual.language, await keep(file.fileName, file.bytes)]);
      }
      const sheet = { name: 'Manuals', rows: [Object.keys(COLUMNS), ...rows] };
      return { bytes: await spreadsheets.write(format, [sheet]), count: rows.length };
    },
  };
}
