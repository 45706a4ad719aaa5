import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { modelKey } from '~/domain/machines/machine';
import type { Plates, PlateStore } from '~/domain/machines/plates';
import { countingKey } from '~/domain/machines/serials';
import { memoizeByKey } from '~/domain/shared/memoize';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { RecordsReport } from '~/domain/transfer/edit-guard';
import { describeCounts, refusedImport, type Problem } from '~/domain/transfer/import-report';
import type { ImportPlan } from '~/domain/transfer/imports/import-kind';
import { changesOfPlan } from '~/domain/transfer/imports/plan-lines';
import type { ImportOptions } from '~/domain/transfer/site-folder-part';
import { readTables } from '~/domain/transfer/spreadsheets/read-tables';
import { problemAt } from '~/domain/transfer/spreadsheets/row';
import type { SpreadsheetFile, SpreadsheetFormat, Spreadsheets } from '~/domain/transfer/spreadsheets/spreadsheets';
import type { KeptFile } from '../document';
import type { FileSource } from './file-source';
import { coverageIn, type ModelSheet, type SheetLine } from './model-sheet';
import { unknownModelsIn } from './unknown-models';

type Options = Omit<ImportOptions, 'force'>;

export interface ReadSheet<Entry> {
  /** Against the store as it is now. */
  plan(prune?: boolean): Promise<ImportPlan<Entry>>;
  saveFiles(): Promise<void>;
  /** All or nothing. Its files must have been saved. */
  apply(actor: Actor, options: Options): Promise<Result<RecordsReport, 'forbidden'>>;
}

export interface WrittenSheet {
  readonly bytes: Uint8Array;
  readonly count: number;
  readonly files: readonly KeptFile[];
}

export interface SheetTransfer<Entry = unknown> {
  readonly sheet: ModelSheet<Entry>;
  /** Stores nothing. A site folder gives its `folderModels`, which are not stored yet when it is read. */
  read(
    file: SpreadsheetFile,
    files: FileSource,
    folderModels?: ReadonlySet<string>,
  ): Promise<Result<ReadSheet<Entry>, Problem[]>>;
  import(
    actor: Actor,
    file: SpreadsheetFile,
    files: FileSource,
    options: Options,
  ): Promise<Result<RecordsReport, 'forbidden'>>;
  write(format: SpreadsheetFormat): Promise<WrittenSheet>;
}

interface Ports {
  readonly spreadsheets: Spreadsheets;
  readonly plates: Pick<Plates, 'knownModels'>;
  readonly plateStore: Pick<PlateStore, 'all'>;
  readonly write: Write;
}

export function createSheetTransfer<Entry>(ports: Ports, sheet: ModelSheet<Entry>): SheetTransfer<Entry> {
  const { spreadsheets, plates, plateStore, write } = ports;

  /** Such as 100-199, which is no range. It may as well be a machine that is still to come. */
  async function strangeSerialsIn(lines: readonly SheetLine[]): Promise<Problem[]> {
    const keyOf = (model: string, serial: string): string => `${modelKey(model)} ${countingKey(serial)}`;
    const known = new Set((await plateStore.all()).map(({ model, serialNumber }) => keyOf(model, serialNumber)));
    return lines.flatMap(({ coverage: { model, serials }, problem }) =>
      serials
        .filter(({ from, to }) => to === undefined && !known.has(keyOf(model, from)))
        .map(({ from }) =>
          problem('Serial numbers', `no ${model} has the serial number "${from}" yet; a range is written 100..199`),
        ),
    );
  }

  const read: SheetTransfer<Entry>['read'] = async (file, source, folderModels) => {
    const problems: Problem[] = [];
    const { tables, leftOut, pruningProblems } = readTables(spreadsheets, file, sheet.form, problems);
    const spellingOf = folderModels ? (model: string) => model : await plates.knownModels();
    const lines = tables.flatMap((table) =>
      table.rows.map((row) => ({
        row,
        coverage: coverageIn(row, spellingOf),
        problem: (column: string, cause: string) =>
          problemAt(table.sheet, row.line, row.columns.get(column)?.heading ?? column, cause),
      })),
    );
    const found: ReturnType<FileSource>[] = [];
    const merge = await sheet.read(
      lines,
      memoizeByKey((path) => {
        const finding = source(path);
        found.push(finding);
        return finding;
      }),
    );
    if (problems.length > 0) return fail(problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
    const remarks = [
      ...leftOut,
      ...(await (folderModels ? unknownModelsIn(lines, folderModels, plates) : strangeSerialsIn(lines))),
    ];

    async function saveFiles(): Promise<void> {
      for (const one of await Promise.all(found)) if (one.ok) await one.value.save();
    }

    async function plan(prune = false): Promise<ImportPlan<Entry>> {
      const before = await sheet.records();
      const { listed, errors, notices } = merge(before);
      const isPruned = prune && sheet.isPrunable;
      const draft = { before, after: isPruned ? listed : new Map([...before, ...listed]) };
      const changed = changesOfPlan(draft).filter(({ key }) => listed.has(key)).length;
      return {
        ...draft,
        errors: [...errors, ...(isPruned ? pruningProblems : [])],
        notices: [...remarks, ...notices],
        unchanged: listed.size - changed,
        show: (entry) => sheet.show(entry),
        saveFiles,
      };
    }

    const apply: ReadSheet<Entry>['apply'] = (actor, { dryRun, prune }) =>
      write<RecordsReport, never>(actor, 'manage-machines', async (note) => {
        const planned = await plan(prune);
        if (planned.errors.length > 0) return ok(refusedImport(planned.errors));
        const changes = changesOfPlan(planned);
        const created = changes.filter(({ before }) => before === undefined).length;
        const { unchanged, notices } = planned;
        const report = { created, updated: changes.length - created, unchanged, notices, errors: [] };
        if (!dryRun && changes.length > 0) {
          await sheet.store(changes);
          note({ action: `import-${sheet.name}`, subject: file.name, detail: describeCounts(report) });
        }
        return ok({ ...report, touched: changes.map(({ key }) => key) });
      });
    return ok({ plan, saveFiles, apply });
  };

  return {
    sheet,
    read,
    async import(actor, file, files, { dryRun, prune }) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const pending = await read(file, files);
      if (!pending.ok) return ok(refusedImport(pending.error));
      const trial = await pending.value.apply(actor, { dryRun: true, prune });
      if (dryRun || !trial.ok || trial.value.errors.length > 0) return trial;
      await pending.value.saveFiles();
      return pending.value.apply(actor, { dryRun, prune });
    },
    async write(format) {
      const { rows, files } = sheet.write([...(await sheet.records()).values()]);
      return { files, count: rows.length - 1, bytes: await spreadsheets.write(format, [{ name: sheet.name, rows }]) };
    },
  };
}
