import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import sharp from 'sharp';
import type { FileStore } from '~/domain/media/file-store';
import { IMAGE_QUALITY, type FormattedVariant } from '~/domain/media/image';
import { animationFormatOf } from './animation';
import { mediaKey } from './media-address';
import type { ServedKey } from './served-copy';

export interface Resized {
  /** In the file store. */
  readonly key: string;
  /** As a file name's extension. An animation keeps its own, whichever was asked for. */
  readonly format: string;
}

/** Resolves with nothing if there is no such image. */
export type Resize = (hash: string, variant: FormattedVariant) => Promise<Resized | undefined>;

const AT_ONCE = 2;
const PICTURES_REMEMBERED = 50_000;

async function resizedCopy(bytes: ArrayBuffer, { width, height, fit, format }: FormattedVariant): Promise<Buffer> {
  // Phones write JPEGs with small faults, which browsers pass over.
  const picture = sharp(bytes, { failOn: 'none' });
  // A drawing is resized only for link previews, which may put black behind it.
  const isDrawing = (await picture.metadata()).format === 'svg';
  return picture
    .autoOrient()
    .flatten(isDrawing && { background: 'white' })
    .resize(width, height, fit === 'crop' ? { fit: 'cover' } : { fit: 'inside', withoutEnlargement: !isDrawing })
    .toFormat(format, format === 'webp' ? { quality: IMAGE_QUALITY } : {})
    .toBuffer();
}

export function createResizer(files: FileStore, servedKey: ServedKey): Resize {
  const limit = pLimit(AT_ONCE);
  const underWay = new Map<string, Promise<Resized | undefined>>();
  const animations = new LRUCache<string, string | false>({
    max: PICTURES_REMEMBERED,
    fetchMethod: (hash) =>
      limit(async () => {
        const original = await files.get(mediaKey(hash));
        if (!original) return undefined;
        const bytes = new Uint8Array(await new Response(original.body).arrayBuffer());
        return (await animationFormatOf(bytes).catch(() => undefined)) ?? false;
      }),
  });

  async function make(hash: string, key: string, variant: FormattedVariant): Promise<Resized | undefined> {
    const original = await files.get(mediaKey(hash));
    if (!original) return undefined;
    // The address may name any file of the library, a PDF as well as a picture.
    const resized = await resizedCopy(await new Response(original.body).arrayBuffer(), variant).catch(() => undefined);
    if (resized) await files.put(key, resized);
    return resized && { key, format: variant.format };
  }

  return async (hash, variant) => {
    // A stored record may ask for a copy of an animation. Pages ask for WebP; a link preview is to stand still.
    const animation = variant.format === 'webp' && (await animations.fetch(hash));
    const whole = animation && (await servedKey(hash));
    if (whole) return { key: whole, format: animation };
    const key = `resized/${hash}/${variant.width}x${variant.height}-${variant.fit}.${variant.format}`;
    if ((await files.sizeOf(key)) !== undefined) return { key, format: variant.format };
    const making = underWay.get(key) ?? limit(() => make(hash, key, variant)).finally(() => underWay.delete(key));
    underWay.set(key, making);
    return making;
  };
}
