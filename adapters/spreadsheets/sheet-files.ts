import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { LARGEST_DOCUMENT_BYTES } from '~/domain/documents/addresses';
import type { KeptFile } from '~/domain/documents/document';
import { exportedPath, type FileKeeper, type FileSource } from '~/domain/documents/sheets/file-source';
import { fail, ok } from '~/domain/shared/result';
import { locateFile } from './media-folder';

/** The files beside a spreadsheet, or in the site's media. */
export function folderSource(keeper: FileKeeper, spreadsheetFolder: string, siteMedia: string): FileSource {
  return async (written) => {
    const found = await locateFile(written, spreadsheetFolder, siteMedia);
    if (!found.ok) return found;
    const { path, size } = found.value;
    if (size === 0) return fail(`"${written}" is empty`);
    if (size > LARGEST_DOCUMENT_BYTES)
      return fail(`"${written}" is larger than ${LARGEST_DOCUMENT_BYTES / 2 ** 30} GB`);
    return ok(await keeper.found(basename(written.replaceAll('\\', '/')), () => createReadStream(path)));
  };
}

export async function copyKeptFile(keeper: FileKeeper, file: KeptFile, target: string): Promise<void> {
  if ((await stat(target).catch(() => undefined))?.size === file.size) return;
  await mkdir(dirname(target), { recursive: true });
  await pipeline(keeper.read(file.key), createWriteStream(target));
}

export async function exportFiles(keeper: FileKeeper, files: readonly KeptFile[], folder: string): Promise<void> {
  for (const file of files) await copyKeptFile(keeper, file, join(folder, exportedPath(file)));
}
