import { open, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { messageOf } from '~/domain/shared/faults';
import { fail, ok, type Result } from '~/domain/shared/result';
import { MEGABYTE } from '~/domain/shared/sizes';

/** What operating systems and editors leave lying around. */
const LITTER = /^(?:[.#~].*|.*~|.*\.(?:bak|orig|swp)|Thumbs\.db|desktop\.ini|__MACOSX)$/i;

/** A folder that nothing can lead out of. Paths use `/`, and names have composed accents, however the disk spells them. */
export interface ConfinedFolder {
  /** Sorted. Nothing if there is no such folder. */
  list(path: string): Promise<Result<string[], string>>;
  read(path: string, mostBytes: number): Promise<Result<Uint8Array, string>>;
  /** For a file too large to hold in memory. It stays open until it has been iterated over. */
  stream(path: string, mostBytes: number): Promise<Result<AsyncIterable<Uint8Array>, string>>;
}

export function confineTo(directory: string): ConfinedFolder {
  const listings = new Map<string, Promise<Map<string, string>>>();

  function namesIn(realDirectory: string): Promise<Map<string, string>> {
    const listing =
      listings.get(realDirectory) ??
      readdir(realDirectory).then((names) => new Map(names.map((name) => [name.normalize('NFC'), name])));
    listings.set(realDirectory, listing);
    return listing;
  }

  /** A listing never holds `..`, so only a symbolic link could lead outside. */
  async function find(path: string): Promise<string | undefined> {
    const root = await realpath(directory);
    let found = root;
    for (const segment of path.split('/').filter((name) => name !== '')) {
      const name = (await namesIn(found)).get(segment);
      if (name === undefined) return undefined;
      found = await realpath(join(found, name));
      if (!found.startsWith(root + sep)) throw new Error('a symbolic link leads out of the site folder');
    }
    return found;
  }

  async function findFile(path: string, mostBytes: number): Promise<string> {
    const found = await find(path);
    if (found === undefined) throw new Error('there is no such file');
    const facts = await stat(found);
    if (!facts.isFile()) throw new Error('this is not a file');
    if (facts.size > mostBytes) throw new Error(`the file is larger than the limit of ${mostBytes / MEGABYTE} MB`);
    return found;
  }

  return {
    list: (path) =>
      attempt(async () => {
        const found = await find(path);
        const names = found === undefined ? [] : [...(await namesIn(found)).keys()];
        return names.filter((name) => !LITTER.test(name)).toSorted();
      }),
    read: (path, mostBytes) => attempt(async () => readFile(await findFile(path, mostBytes))),
    stream: (path, mostBytes) => attempt(async () => (await open(await findFile(path, mostBytes))).createReadStream()),
  };
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'it does not exist',
  ENOTDIR: 'expected a folder, but this is a file',
  EACCES: 'there is no permission to read it',
};

async function attempt<Value>(work: () => Promise<Value>): Promise<Result<Value, string>> {
  try {
    return ok(await work());
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    return fail(CAUSES[code] ?? messageOf(error));
  }
}
