import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import { withoutImpliedFileAccess } from '~/domain/content/files/file-access';
import { mapMedia, mediaAddressesOf } from '~/domain/content/files/map-media';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import type { MediaLibrary } from '~/domain/media/media';
import { MEDIA_FOLDER } from './format/image';
import { pageFolder } from './layout';
import { PAGE_FILE_NAMES } from './read-pages';
import { readSiteContent } from './read-site-content';
import { renderContent } from './render-content';

/** A file that already says the same is left alone, so its comments and layout survive and Git shows only real changes. */
export async function writeSiteContent(
  directory: string,
  snapshot: ContentSnapshot,
  library: MediaLibrary,
): Promise<void> {
  const mediaPaths = await writeMedia(directory, mediaAddressesOf(snapshot), library);
  const render = (content: ContentSnapshot): Map<string, string> =>
    renderContent(withMediaPaths(withoutImpliedFileAccess(content), mediaPaths));
  const files = render(snapshot);
  const present = await readSiteContent(directory, library, snapshot);
  const presentFiles = present.ok && present.value ? render(present.value.snapshot) : undefined;

  for (const [path, text] of files) if (presentFiles?.get(path) !== text) await save(join(directory, path), text);
  for (const folder of snapshot.pages.map(({ draft }) => pageFolder(draft.facts))) {
    const names = (await readdir(join(directory, folder))).filter((name) => PAGE_FILE_NAMES.has(name));
    for (const path of names.map((name) => `${folder}/${name}`)) {
      if (!files.has(path) && (presentFiles?.has(path) ?? true)) await rm(join(directory, path));
    }
  }
}

function withMediaPaths(snapshot: ContentSnapshot, paths: ReadonlyMap<string, string>): ContentSnapshot {
  const pathOf = (url: string): string => paths.get(url) ?? (url.startsWith('/') ? url.slice(1) : url);
  return mapMedia(snapshot, {
    image: (image) =>
      paths.has(image.url)
        ? { url: pathOf(image.url), alt: image.alt, focus: image.focus }
        : { ...image, url: pathOf(image.url) },
    videoUrl: pathOf,
    file: (file) => ({ ...file, url: pathOf(file.url) }),
  });
}

/** Resolves with the path of each of the library's addresses. A file that the folder has already stays where it is. */
export async function writeMedia(
  directory: string,
  addresses: readonly string[],
  library: MediaLibrary,
): Promise<Map<string, string>> {
  const root = join(directory, MEDIA_FOLDER);
  await mkdir(root, { recursive: true });
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const present = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));

  const paths = new Map<string, string>();
  for (const address of addresses.filter((url) => url.startsWith('/'))) {
    const media = await library.read(address);
    if (!media) throw new Error(`The content points at ${address}, which the file store does not hold.`);
    const namesakes = present.filter((file) => basename(file).normalize('NFC') === media.fileName);
    const file = (await firstHolding(media.bytes, namesakes)) ?? freePlace(root, media.fileName);
    if (!existsSync(file)) await save(file, media.bytes);
    paths.set(address, relative(directory, file).replaceAll(sep, '/').normalize('NFC'));
  }
  return paths;
}

async function firstHolding(bytes: Uint8Array, files: readonly string[]): Promise<string | undefined> {
  for (const file of files) if ((await readFile(file)).equals(bytes)) return file;
  return undefined;
}

/** A file keeps its name, which visitors see, so namesakes go to numbered folders. */
function freePlace(root: string, fileName: string, number = 1): string {
  const file = join(root, number === 1 ? '' : String(number), basename(fileName));
  return existsSync(file) ? freePlace(root, fileName, number + 1) : file;
}

async function save(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content);
}
