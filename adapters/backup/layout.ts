// A backup is a gzipped tar archive, so that ordinary tools can look inside.

export const MANIFEST = 'manifest.json';
/** Holds each file under its key. */
export const FILES = 'files';
/** Holds a folder for each table, with its rows in numbered JSON files. */
export const TABLES = 'tables';
