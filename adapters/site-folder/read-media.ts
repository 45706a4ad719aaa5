import { posix } from 'node:path';
import { mapMedia, mediaAddressesOf } from '~/domain/content/files/map-media';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import type { MediaLibrary, PreparedMedia } from '~/domain/media/media';
import { MEGABYTE } from '~/domain/shared/sizes';
import type { Reading } from './files/reading';
import { isMediaPath } from './format/image';

export const MOST_MEDIA_BYTES = 200 * MEGABYTE;

export interface ContentWithMedia {
  readonly snapshot: ContentSnapshot;
  saveMedia(): Promise<void>;
}

/** Exchanges the paths of media files for the addresses that the library will give them. */
export async function readMedia(
  written: ContentSnapshot,
  library: MediaLibrary,
  reading: Reading,
): Promise<ContentWithMedia> {
  function complain(path: string, cause: string): void {
    const places = reading.placesOf(path);
    for (const place of places) reading.report({ ...place, cause: `${path}: ${cause}` });
    if (places.length === 0) reading.report({ file: path, cause });
  }

  const prepared = new Map<string, PreparedMedia>();
  for (const path of mediaAddressesOf(written).filter(isMediaPath)) {
    const bytes = await reading.folder.read(path, MOST_MEDIA_BYTES);
    const media = bytes.ok ? await library.prepare(posix.basename(path), bytes.value) : bytes;
    if (media.ok) prepared.set(path, media.value);
    else complain(path, media.error);
  }

  const snapshot = mapMedia(written, {
    image(image) {
      const media = prepared.get(image.url);
      if (media && !media.image) complain(image.url, 'expected an image: JPEG, PNG, WebP, AVIF, TIFF, GIF or SVG');
      return { ...image, ...media?.image };
    },
    videoUrl: (url) => prepared.get(url)?.file.url ?? url,
    file: (file) => ({ ...file, ...prepared.get(file.url)?.file }),
  });

  return {
    snapshot,
    async saveMedia() {
      for (const media of prepared.values()) await media.save();
    },
  };
}
