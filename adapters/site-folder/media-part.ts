import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { z } from 'zod';
import type { ContentStore } from '~/domain/content/import/import-ports';
import { mediaItemsOf } from '~/domain/editorial/media/media-of-content';
import type { MediaLibrary, PreparedMedia } from '~/domain/media/media';
import { itemOf, type MediaDescription, type MediaItem, type MediaItems } from '~/domain/media/media-items';
import { canonicalJson } from '~/domain/shared/canonical-json';
import type { Localized } from '~/domain/shared/language';
import { fail, ok } from '~/domain/shared/result';
import { createEditGuard, type RecordsReport } from '~/domain/transfer/edit-guard';
import type { NamedRecords, RecordLedger } from '~/domain/transfer/record-ledger';
import type { PendingImport, SiteFolderPart } from '~/domain/transfer/site-folder-part';
import { startReading, type Reading } from './files/reading';
import { usually } from './format/codecs';
import { focus, isMediaPath, mediaAddress } from './format/image';
import { language, text } from './format/values';
import { MOST_MEDIA_BYTES } from './read-media';
import { writeMedia } from './write-site-content';
import { decode, entriesOf, readYamlFile } from './yaml/decode-yaml';
import { toYaml } from './yaml/write-yaml';

const FILE = 'media.yaml';

const entry = z.strictObject({
  file: mediaAddress.refine(isMediaPath, { error: 'expected a path inside media/' }),
  alt: usually<Localized<string>>(z.partialRecord(language, text), {}),
  focus: focus.optional(),
});

interface Ports {
  readonly mediaItems: MediaItems;
  readonly mediaLibrary: MediaLibrary;
  readonly contentStore: Pick<ContentStore, 'read'>;
  readonly recordLedger: RecordLedger;
}

const nameOf = ({ url }: MediaItem): string => `medium ${url}`;
const descriptionOf = ({ alt, focus: point }: MediaItem): MediaDescription => ({ alt, focus: point });
const recordsOf = (items: readonly MediaItem[]): NamedRecords =>
  new Map(items.map((item) => [nameOf(item), descriptionOf(item)]));

/** Fills the media library from the content, and from `media.yaml`, which holds what staff uploaded or described. */
export function createMediaPart({ mediaItems, mediaLibrary, contentStore, recordLedger }: Ports): SiteFolderPart {
  const guard = createEditGuard(recordLedger, async () => recordsOf(await mediaItems.curated()));

  async function readItems(reading: Reading): Promise<{ item: MediaItem; media: PreparedMedia }[]> {
    const source = (await reading.list('')).includes(FILE) ? await readYamlFile(FILE, reading) : undefined;
    const found = [];
    for (const written of source ? entriesOf(source, reading) : []) {
      const listed = decode(entry, written, reading);
      if (!listed) continue;
      const { file, ...description } = listed;
      const bytes = await reading.folder.read(file, MOST_MEDIA_BYTES);
      const media = bytes.ok ? await mediaLibrary.prepare(posix.basename(file), bytes.value) : bytes;
      if (media.ok) found.push({ item: { ...itemOf(media.value), ...description }, media: media.value });
      else reading.report({ file: FILE, line: written.lineOf([]), cause: `${file}: ${media.error}` });
    }
    return found;
  }

  async function mergeItems(written: readonly MediaItem[], dryRun: boolean): Promise<RecordsReport> {
    const stored = new Map((await mediaItems.curated()).map((item) => [item.url, item]));
    const changed = written.filter((item) => {
      const known = stored.get(item.url);
      return !known || canonicalJson(descriptionOf(known)) !== canonicalJson(descriptionOf(item));
    });
    if (!dryRun) {
      for (const item of changed) await mediaItems.save({ ...stored.get(item.url), ...item, focus: item.focus });
      await mediaItems.addMissing(mediaItemsOf(await contentStore.read()));
    }
    const created = changed.filter(({ url }) => !stored.has(url)).length;
    return {
      created,
      updated: changed.length - created,
      unchanged: written.length - changed.length,
      errors: [],
      touched: changed.map(nameOf),
    };
  }

  return {
    name: 'the media library',

    async read(directory, { origin }) {
      const reading = startReading(directory);
      const found = await readItems(reading);
      if (reading.problems().length > 0) return fail(reading.problems());
      const items = found.map(({ item }) => item);
      const apply: PendingImport = (options) =>
        guard.import(FILE, ({ dryRun }) => mergeItems(items, dryRun), options, origin);
      async function saveFiles(): Promise<void> {
        for (const { media } of found) await media.save();
      }
      return ok(Object.assign(apply, { saveFiles }));
    },

    async export(directory) {
      const items = await mediaItems.curated();
      if (items.length === 0 && !existsSync(join(directory, FILE))) return undefined;
      const paths = await writeMedia(
        directory,
        items.map(({ url }) => url),
        mediaLibrary,
      );
      const entries = items.map((item) => entry.encode({ file: paths.get(item.url) ?? '', ...descriptionOf(item) }));
      await writeFile(join(directory, FILE), toYaml(entries));
      return recordsOf(items);
    },
  };
}
