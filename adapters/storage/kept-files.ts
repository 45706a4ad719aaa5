import { createHash } from 'node:crypto';
import { keptKey, type FileKeeper, type FoundFile } from '~/domain/documents/sheets/file-source';
import type { FileStore } from '~/domain/media/file-store';

type Open = FoundFile['open'];

export function checksumOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A file that changes between its check and its saving fails at its end, and so is not stored. */
async function* verified(body: AsyncIterable<Uint8Array>, { checksum, fileName }: FoundFile['file']): ReturnType<Open> {
  const hash = createHash('sha256');
  for await (const chunk of body) {
    hash.update(chunk);
    yield chunk;
  }
  if (hash.digest('hex') !== checksum) throw new Error(`"${fileName}" changed during the import. Import again.`);
}

async function foundFile(files: FileStore, fileName: string, open: Open): Promise<FoundFile> {
  const hash = createHash('sha256');
  let size = 0;
  for await (const chunk of open()) {
    hash.update(chunk);
    size += chunk.length;
  }
  const checksum = hash.digest('hex');
  const file = { key: keptKey(checksum), checksum, size, fileName: fileName.normalize() };
  async function save(): Promise<void> {
    if ((await files.sizeOf(file.key)) === undefined) await files.put(file.key, verified(open(), file));
  }
  return { file, open, save };
}

export function createFileKeeper(files: FileStore): FileKeeper {
  async function* read(key: string): ReturnType<Open> {
    const stored = await files.get(key);
    if (!stored) throw new Error(`The file store has lost ${key}.`);
    yield* stored.body;
  }
  return {
    read,
    found: (fileName, open) => foundFile(files, fileName, open),
    stored: async (key, fileName) =>
      (await files.sizeOf(key)) === undefined ? undefined : foundFile(files, fileName, () => read(key)),
  };
}
