import type { Result } from '~/domain/shared/result';
import type { Problem } from '~/domain/transfer/import-report';
import type { ContentFlaw } from '../checks/check-flaw';
import type { ContentEvents } from '../content-changed';
import type { ContentSnapshot } from './snapshot';

/** A site folder's content, read and found sound. */
export interface FolderContent {
  readonly snapshot: ContentSnapshot;
  /** Puts the files that the snapshot points at in the media library. */
  saveMedia(): Promise<void>;
  locate(flaw: ContentFlaw): Problem;
}

export interface ContentFolders {
  /** Stores nothing. Gives nothing for a folder without content files. */
  read(directory: string): Promise<Result<FolderContent | undefined, readonly Problem[]>>;
  write(directory: string, snapshot: ContentSnapshot): Promise<void>;
}

/** The embedded store's content, as a whole. */
export interface ContentStore {
  read(): Promise<ContentSnapshot>;
  /** Makes the store hold exactly this. Touches only what differs, and raises an event if anything does. */
  write(snapshot: ContentSnapshot): Promise<void>;
  /** For snapshots with every record but only some pages. The other pages stay as they are. */
  writePart(before: ContentSnapshot, after: ContentSnapshot): Promise<void>;
}

/** What the store remembers of its dealings with site folders. */
export interface ImportLedger {
  /** Whether nothing was ever imported, and the store holds no content. */
  isStoreEmpty(): Promise<boolean>;
  /** Makes other imports and edits wait until the running transaction ends. */
  lock(): Promise<void>;
  noteImport(): Promise<void>;
}

export interface CoalescingEvents extends ContentEvents {
  /** Whatever is raised during `work` becomes one event at its end. */
  asOne<Value>(work: () => Promise<Value>): Promise<Value>;
}
