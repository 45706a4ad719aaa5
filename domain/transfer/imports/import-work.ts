import { DAY, MINUTE, timestamp, type Clock } from '~/domain/shared/clock';
import type { Logger } from '~/domain/shared/logger';
import { applyImport, previewImport, readUpload } from './file-tasks';
import { importFileKey, type ImportRun, type ImportTask } from './import-run';
import type { ImportWorkPorts, TaskContext } from './task-context';
import { reviewUndo, undoImport } from './undo-tasks';

const TASKS: Readonly<Record<ImportTask['name'], (context: TaskContext) => Promise<void>>> = {
  read: readUpload,
  preview: previewImport,
  apply: applyImport,
  reviewUndo,
  undo: undoImport,
};

/** After this long, the server that took a task is taken to have died with it. */
const LEASE_MS = 15 * MINUTE;
export const IMPORT_KEPT_DAYS = 90;

/** Carries out the task of an import that this server has taken. */
export type CarryOutImport = (id: string) => Promise<void>;

export function createCarryOutImport(ports: ImportWorkPorts): CarryOutImport {
  const { importKinds, importRuns, transactions } = ports;
  return async (id) => {
    const run = await importRuns.byId(id);
    const kind = importKinds.find(({ name }) => name === run?.kind);
    if (!run?.task || !kind) throw new Error(`The import ${id} has nothing to do.`);
    const { task } = run;
    let current = run;
    async function save(change: Partial<ImportRun>): Promise<void> {
      const saved = await importRuns.save({ ...current, ...change });
      if (!saved) throw new Error(`The import ${id} was taken over.`);
      current = saved;
    }
    await TASKS[task.name]({
      ...ports,
      run,
      task,
      kind,
      reach: (step) => save({ task: { ...task, step } }),
      finish: (outcome, lines = {}) =>
        transactions.atomically(async () => {
          await save({ ...outcome, task: undefined });
          await importRuns.saveLines(id, lines);
        }),
    });
  };
}

export interface ImportQueue {
  /** Works off what waits, one import after the other. */
  work(): Promise<void>;
  forgetOld(): Promise<void>;
}

interface QueuePorts extends Pick<ImportWorkPorts, 'importRuns' | 'fileStore'> {
  readonly carryOut: CarryOutImport;
  readonly clock: Clock;
  readonly logger: Logger;
}

export function createImportQueue({ importRuns, fileStore, carryOut, clock, logger }: QueuePorts): ImportQueue {
  return {
    async work() {
      for (const { task, ...run } of await importRuns.withTask()) {
        if (!task || (task.takenAt ?? '') > timestamp(clock, -LEASE_MS)) continue;
        const takenAt = timestamp(clock);
        if (!(await importRuns.save({ ...run, task: { ...task, takenAt } }))) continue;
        await carryOut(run.id).catch(async (error: unknown) => {
          logger.error('An import failed', { file: run.fileName, error });
          const left = await importRuns.byId(run.id);
          if (left?.task?.takenAt === takenAt) await importRuns.save({ ...left, task: undefined, setback: 'failed' });
        });
      }
    },
    async forgetOld() {
      for (const { id } of await importRuns.startedBefore(timestamp(clock, -IMPORT_KEPT_DAYS * DAY))) {
        await fileStore.remove(importFileKey(id));
        await importRuns.remove(id);
      }
    },
  };
}
