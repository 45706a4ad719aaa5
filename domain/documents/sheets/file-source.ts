import type { Result } from '~/domain/shared/result';
import type { KeptFile } from '../document';

export interface FoundFile {
  readonly file: KeptFile;
  open(): AsyncIterable<Uint8Array>;
  /** Puts it in the file store under its key. Until then nothing is stored, so a refused import leaves no trace. */
  save(): Promise<void>;
}

/** Finds the file that a cell names, or says why not. */
export type FileSource = (path: string) => Promise<Result<FoundFile, string>>;

/** Reads files as streams, so that their size does not matter. */
export interface FileKeeper {
  found(fileName: string, open: FoundFile['open']): Promise<FoundFile>;
  read(key: string): AsyncIterable<Uint8Array>;
  stored(key: string, fileName: string): Promise<FoundFile | undefined>;
}

export const keptKey = (checksum: string): string => `records/${checksum}`;

/** What an export writes in a cell. The checksum finds the file again where only the spreadsheet is brought back. */
export const exportedPath = ({ checksum, fileName }: KeptFile): string => `files/${checksum}/${fileName}`;
