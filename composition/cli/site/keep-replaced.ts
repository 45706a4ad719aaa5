import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeOutput } from '../cli';

const WRITTEN_BY_HAND = /\.(?:ya?ml|md|csv|tsv|xlsx)$/i;
/** No export replaces anything in these. */
const PASSED_OVER = /^(?:\..*|node_modules|data|media)$/;

/**
 * A folder may hold edits that were never imported, which an export overwrites. This copies each file that `write`
 * changes or deletes to `keepIn`, as it was, and resolves with their paths.
 */
export async function keepReplaced(directory: string, keepIn: string, write: () => Promise<void>): Promise<string[]> {
  const before = new Map<string, Buffer>();
  for (const path of await filesIn(directory)) before.set(path, await readFile(join(directory, path)));

  const replaced: string[] = [];
  try {
    await write();
  } finally {
    for (const [path, bytes] of before) {
      const after = await readFile(join(directory, path)).catch(() => undefined);
      if (after?.equals(bytes)) continue;
      await writeOutput(join(keepIn, path), bytes);
      replaced.push(path);
    }
  }
  return replaced;
}

async function filesIn(directory: string, folder = ''): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(join(directory, folder), { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isFile() && WRITTEN_BY_HAND.test(path)) paths.push(path);
    else if (entry.isDirectory() && !PASSED_OVER.test(path)) paths.push(...(await filesIn(directory, path)));
  }
  return paths;
}
