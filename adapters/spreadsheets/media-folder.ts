import { mkdir, readdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { MediaFolder } from '~/domain/catalogue/import/media-references';
import type { KeepFile } from '~/domain/catalogue/import/product-export';
import { fail, ok, type Result } from '~/domain/shared/result';

const LARGEST_FILE_MB = 200;

const nothing = (): undefined => undefined;

/** Looks beside the spreadsheet, then in the site's media. Whatever a cell names gets published, so it reaches nothing else. */
export async function locateFile(
  written: string,
  spreadsheetFolder: string,
  siteMedia: string,
): Promise<Result<{ readonly path: string; readonly size: number }, string>> {
  for (const root of [spreadsheetFolder, siteMedia]) {
    const path = await locate(resolve(root, written.replaceAll('\\', '/')));
    if (path === undefined) continue;
    if (!(await liesIn(root, path)) && !(await liesIn(siteMedia, path))) {
      return fail(`"${written}" is hidden, or lies outside the spreadsheet's folder and the site's media`);
    }
    const facts = await stat(path);
    if (facts.isFile()) return ok({ path, size: facts.size });
  }
  return fail(`there is no file "${written}" beside the spreadsheet or in the site's media`);
}

export function mediaFolder(spreadsheetFolder: string, siteMedia: string): MediaFolder {
  let sitePaths: Promise<string[]> | undefined;

  return {
    async read(written) {
      const found = await locateFile(written, spreadsheetFolder, siteMedia);
      if (!found.ok) return found;
      if (found.value.size > LARGEST_FILE_MB * 2 ** 20)
        return fail(`"${written}" is larger than ${LARGEST_FILE_MB} MB`);
      return ok<Uint8Array>(await readFile(found.value.path));
    },
    async find(fileName) {
      sitePaths ??= readdir(siteMedia, { recursive: true }).catch(() => []);
      return (await sitePaths).filter((path) => basename(path).normalize() === fileName);
    },
  };
}

/** A Mac stores an accent apart from its letter, and a cell holds the two as one. */
async function locate(path: string): Promise<string | undefined> {
  const found = await realpath(path).catch(nothing);
  if (found !== undefined || /^\p{ASCII}*$/u.test(path)) return found;
  const folder = await locate(dirname(path));
  if (folder === undefined) return undefined;
  const names = await readdir(folder).catch(() => []);
  const name = names.find((candidate) => candidate.normalize() === basename(path).normalize());
  return name && realpath(join(folder, name)).catch(nothing);
}

/** Both `..` and a hidden name start with a dot. */
async function liesIn(root: string, file: string): Promise<boolean> {
  const path = relative((await realpath(root).catch(nothing)) ?? root, file);
  return !isAbsolute(path) && !/(?:^|[/\\])\./.test(path);
}

/** Writes to `files/` and never overwrites: another file of the same name goes in a numbered folder. */
export function keepFilesIn(spreadsheetFolder: string): KeepFile {
  return async (fileName, bytes) => {
    for (let attempt = 1; ; attempt++) {
      const path = `files/${attempt === 1 ? '' : `${attempt}/`}${basename(fileName)}`;
      const target = join(spreadsheetFolder, path);
      const present = await readFile(target).catch(nothing);
      if (present?.equals(bytes)) return path;
      if (present) continue;
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, bytes);
      return path;
    }
  };
}
