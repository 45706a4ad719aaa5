export interface TransferTables {
  /** Each page, machine and record of the catalogue, as it was last imported or exported. */
  synced_records: {
    name: string;
    fingerprint: string;
    /** The export that took its last edit out of the store, for as long as the site folder lacks that edit. */
    export_id: string | null;
  };
}
