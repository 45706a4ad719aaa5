/** Records by the name that a person knows them by, such as `product cs-200`. */
export type NamedRecords = ReadonlyMap<string, unknown>;

/** The folder that an import comes from, or that an export went to. */
export interface FolderOrigin {
  /** The installation's own. An edit is guarded until that holds it. */
  readonly isSiteFolder: boolean;
  /** The exports that it derives from. It may change the edits that they took out of the store. */
  readonly exportIds: readonly string[];
}

export const SITE_FOLDER: FolderOrigin = { isSiteFolder: true, exportIds: [] };

/** Remembers each record as a folder last held it, and which export has the edit that the site folder lacks. */
export interface RecordLedger {
  /** The names of those with an edit that this folder does not derive from. */
  editedAmong(records: NamedRecords, origin: FolderOrigin): Promise<string[]>;
  /** Notes that the folder holds these as they are here. */
  markInSync(records: NamedRecords, origin: FolderOrigin): Promise<void>;
  /** Notes an export to another folder than the site's own, and gives the ids that this folder now derives from. */
  noteCopy(records: NamedRecords): Promise<string[]>;
}

export interface FolderOrigins {
  of(directory: string): Promise<FolderOrigin>;
  /** Writes them into the folder, so that they go wherever it is copied. */
  add(directory: string, exportIds: readonly string[]): Promise<void>;
}
