import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { filesOf, storageKeyOf, type FileRef, type Software, type SoftwareFile } from '~/domain/downloads/software';
import { LARGEST_SOFTWARE_BYTES } from '~/domain/downloads/software-form';
import type { FileStore } from '~/domain/media/file-store';
import { fail, ok, type Result } from '~/domain/shared/result';
import { type ConfinedFolder } from '../files/confined-folder';
import { PORTAL_FOLDER } from '../files/list-file';

/** What a checkout without Git LFS holds in place of the file. */
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

export function softwarePath({ softwareId, version, fileName }: FileRef): string {
  return `${PORTAL_FOLDER}/downloads/${softwareId}/${version}/${fileName}`;
}

export async function measureFile(
  folder: ConfinedFolder,
  ref: FileRef,
): Promise<Result<Pick<SoftwareFile, 'size' | 'sha256'>, string>> {
  const chunks = await folder.stream(softwarePath(ref), LARGEST_SOFTWARE_BYTES);
  if (!chunks.ok) return chunks;
  const hash = createHash('sha256');
  let size = 0;
  for await (const chunk of chunks.value) {
    if (size === 0 && new TextDecoder().decode(chunk.subarray(0, LFS_POINTER.length)) === LFS_POINTER) {
      return fail('this is only a Git LFS pointer; fetch the file with "git lfs pull"');
    }
    hash.update(chunk);
    size += chunk.length;
  }
  return size === 0 ? fail('the file is empty') : ok({ size, sha256: hash.digest('hex') });
}

export async function saveFiles(
  software: readonly Software[],
  folder: ConfinedFolder,
  store: FileStore,
): Promise<void> {
  for (const file of filesOf(software)) {
    const key = storageKeyOf(file);
    if ((await store.sizeOf(key)) !== file.size) await store.put(key, unchangedBytes(file, folder));
  }
}

/** Fails at the end, and so stores nothing, unless these are the bytes that the checksum was computed from. */
async function* unchangedBytes(
  { ref, sha256 }: { readonly ref: FileRef; readonly sha256: string },
  folder: ConfinedFolder,
): AsyncGenerator<Uint8Array> {
  const chunks = await folder.stream(softwarePath(ref), LARGEST_SOFTWARE_BYTES);
  const hash = createHash('sha256');
  for await (const chunk of chunks.ok ? chunks.value : []) {
    hash.update(chunk);
    yield chunk;
  }
  if (hash.digest('hex') !== sha256) throw new Error(`${softwarePath(ref)} changed during the import. Import again.`);
}

export async function exportFiles(software: readonly Software[], directory: string, store: FileStore): Promise<void> {
  for (const file of filesOf(software)) {
    const stored = await store.get(storageKeyOf(file));
    if (!stored) throw new Error(`The file store does not hold ${softwarePath(file.ref)}.`);
    const path = join(directory, softwarePath(file.ref));
    await mkdir(dirname(path), { recursive: true });
    await pipeline(stored.body, createWriteStream(path));
  }
}
