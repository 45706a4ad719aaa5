import type { Write } from '~/domain/access/write';
import type { FileStore } from '~/domain/media/file-store';
import type { Signer } from '~/domain/shared/signer';
import type { Transactions } from '~/domain/shared/transactions';
import type { Spreadsheets } from '../spreadsheets/spreadsheets';
import type { ImportKind } from './import-kind';
import type { GroupedLines, ImportRun, ImportRunStore, ImportTask } from './import-run';

export interface ImportWorkPorts {
  readonly importKinds: readonly ImportKind[];
  readonly importRuns: ImportRunStore;
  readonly spreadsheets: Spreadsheets;
  readonly fileStore: FileStore;
  readonly signer: Pick<Signer, 'fingerprint'>;
  readonly transactions: Transactions;
  readonly write: Write;
}

/** One task of one import, while it is carried out. */
export interface TaskContext extends ImportWorkPorts {
  readonly run: ImportRun;
  readonly task: ImportTask;
  readonly kind: ImportKind;
  reach(step: ImportTask['step']): Promise<void>;
  /** Ends the task. It throws if another server has taken it over, which rolls back the transaction around it. */
  finish(outcome: Partial<ImportRun>, lines?: GroupedLines): Promise<void>;
}
