import { existsSync, mkdtempSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './processes';
import { removeFolder } from './scratch';

function lastChangeIn(folder: string): number {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  return Math.max(...names.map((name) => statSync(join(ROOT, folder, name)).mtimeMs));
}

/**
 * A folder that takes seconds to fill and that many tests need. It lies beside the build, so that a new build discards it,
 * and is named after the last change in its sources, so that an edit does.
 */
export async function madeOnce(name: string, sources: string[], fill: (folder: string) => Promise<unknown>) {
  const folder = join(ROOT, 'build', `.tests-${name}-${Math.max(...sources.map(lastChangeIn))}`);
  if (existsSync(folder)) return folder;
  const unfinished = mkdtempSync(`${folder}-`);
  await fill(unfinished);
  try {
    renameSync(unfinished, folder);
  } catch {
    // Another worker got there first.
    removeFolder(unfinished);
  }
  return folder;
}
