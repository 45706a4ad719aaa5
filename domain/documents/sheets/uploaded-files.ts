import { may, type Actor } from '~/domain/access/actor';
import type { FileStore } from '~/domain/media/file-store';
import { DAY, timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';
import { LARGEST_DOCUMENT_BYTES } from '../addresses';
import { keptKey, type FileKeeper, type FileSource } from './file-source';

export interface UploadedFile {
  readonly key: string;
  readonly fileName: string;
  readonly at: Timestamp;
}

export interface UploadShelf {
  /** The newest first. */
  all(): Promise<UploadedFile[]>;
  add(file: UploadedFile): Promise<void>;
  remove(key: string): Promise<void>;
}

export interface FileUpload {
  readonly fileName: string;
  readonly size: number;
  readonly body: AsyncIterable<Uint8Array>;
}

/** In the browser, files are dropped first, and a spreadsheet then names them. */
export interface UploadedFiles {
  receive(actor: Actor, upload: FileUpload): Promise<Result<string, 'forbidden' | 'empty' | 'tooLarge'>>;
  names(actor: Actor): Promise<string[]>;
  /** For one spreadsheet. */
  source(): Promise<FileSource>;
  forgetOld(): Promise<void>;
}

interface Ports {
  readonly uploadShelf: UploadShelf;
  readonly fileKeeper: FileKeeper;
  readonly fileStore: Pick<FileStore, 'put' | 'remove'>;
  readonly ids: Ids;
  readonly clock: Clock;
}

const KEPT_MS = 7 * DAY;
const LONGEST_NAME = 200;

const baseName = (path: string): string => tidyLine(path.replace(/^.*[/\\]/s, '')).normalize();

export function createUploadedFiles({ uploadShelf, fileKeeper, fileStore, ids, clock }: Ports): UploadedFiles {
  return {
    async receive(actor, { fileName: given, size, body }) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const fileName = baseName(given).slice(-LONGEST_NAME).toWellFormed();
      if (!(size > 0) || /^\.*$/.test(fileName)) return fail('empty');
      if (size > LARGEST_DOCUMENT_BYTES) return fail('tooLarge');
      const key = `record-uploads/${ids.next()}`;
      await fileStore.put(key, body);
      await uploadShelf.add({ key, fileName, at: timestamp(clock) });
      return ok(fileName);
    },
    names: async (actor) =>
      may(actor, 'manage-machines') ? [...new Set((await uploadShelf.all()).map(({ fileName }) => fileName))] : [],
    async source() {
      const keys = new Map((await uploadShelf.all()).toReversed().map(({ fileName, key }) => [fileName, key]));
      const paths = new Map<string, string>();
      return async (path) => {
        const name = baseName(path);
        const checksum = /^files\/([\da-f]{64})\//.exec(path)?.[1];
        const exported = checksum && (await fileKeeper.stored(keptKey(checksum), name));
        if (exported) return ok(exported);
        const first = paths.get(name) ?? path;
        paths.set(name, first);
        if (first !== path)
          return fail(`"${path}" and "${first}" have one name, and uploads have no folders; rename one`);
        const key = keys.get(name);
        const found = key && (await fileKeeper.stored(key, name));
        return found
          ? ok(found)
          : fail(`no file "${name}" was uploaded in the last seven days; upload it under Documents`);
      };
    },
    async forgetOld() {
      for (const { key, at } of await uploadShelf.all()) {
        if (at > timestamp(clock, -KEPT_MS)) continue;
        await fileStore.remove(key);
        await uploadShelf.remove(key);
      }
    },
  };
}
