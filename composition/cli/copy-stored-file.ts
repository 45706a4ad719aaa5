import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { FileStore } from '~/domain/media/file-store';
import { OWNER_ONLY, tell } from './cli';

/** For a file that someone sent in. One that the store has lost is named, and fails the command. */
export async function copyStoredFile(fileStore: FileStore, key: string, path: string): Promise<void> {
  const stored = await fileStore.get(key);
  if (!stored) {
    process.exitCode = 1;
    return tell(`${path} is missing: the file store does not hold ${key}.`);
  }
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, stored.body, { mode: OWNER_ONLY });
}
