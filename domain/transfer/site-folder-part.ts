import type { Actor } from '~/domain/access/actor';
import type { Result } from '~/domain/shared/result';
import type { ImportReport, Problem } from './import-report';
import type { FolderOrigin, NamedRecords } from './record-ledger';

export interface ImportOptions {
  /** Only count what would change. */
  readonly dryRun: boolean;
  /** Overwrite what changed in the store since the last import or export. */
  readonly force: boolean;
  /** Delete what the folder no longer holds. */
  readonly prune: boolean;
}

export interface PendingImport {
  /** Runs inside the one transaction of an import, which is rolled back if any part reports an error. */
  (options: ImportOptions): Promise<ImportReport>;
  /** Runs before that transaction, and not in a dry run. */
  readonly saveFiles?: () => Promise<void>;
}

export interface FolderReading {
  /** Holds every permission that a part asks for. */
  readonly actor: Actor;
  /** Of the folder's CSV files. */
  readonly encoding?: string;
  readonly origin: FolderOrigin;
  /** The machine models that the folder brings, and the store may lack. A part adds its own, for the parts after it. */
  readonly models: Set<string>;
}

/** One kind of data in a site folder. Every part is read and found sound before any is written. */
export interface SiteFolderPart {
  readonly name: string;
  /** Stores nothing. A folder without this part's files is sound, and changes nothing. */
  read(directory: string, reading: FolderReading): Promise<Result<PendingImport, readonly Problem[]>>;
  /** Resolves with the records that it wrote, if an edit guard watches them. */
  export(directory: string): Promise<NamedRecords | void>;
}
