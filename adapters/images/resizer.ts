import pLimit from 'p-limit';
import sharp from 'sharp';
import type { FileStore } from '~/domain/shared/file-store';
import { IMAGE_QUALITY, type FormattedVariant } from '~/domain/shared/image';
import { mediaKey } from './media-address';

/** Resolves with the key of the resized copy in the file store; with nothing if there is no such image. */
export type Resize = (hash: string, variant: FormattedVariant) => Promise<string | undefined>;

const AT_ONCE = 2;

export function createResizer(files: FileStore): Resize {
  const limit = pLimit(AT_ONCE);
  const underWay = new Map<string, Promise<string | undefined>>();

  async function make(
    hash: string,
    key: string,
    { width, height, fit, format }: FormattedVariant,
  ): Promise<string | undefined> {
    const original = await files.get(mediaKey(hash));
    if (!original) return undefined;
    const resized = await sharp(await new Response(original.body).arrayBuffer())
      .autoOrient()
      .resize(width, height, fit === 'crop' ? { fit: 'cover' } : { fit: 'inside', withoutEnlargement: true })
      .toFormat(format, format === 'webp' ? { quality: IMAGE_QUALITY } : {})
      .toBuffer()
      // The address may name any file of the library, a PDF as well as a picture.
      .catch(() => undefined);
    if (resized) await files.put(key, resized);
    return resized && key;
  }

  return async (hash, variant) => {
    const key = `resized/${hash}/${variant.width}x${variant.height}-${variant.fit}.${variant.format}`;
    if ((await files.sizeOf(key)) !== undefined) return key;
    const making = underWay.get(key) ?? limit(() => make(hash, key, variant)).finally(() => underWay.delete(key));
    underWay.set(key, making);
    return making;
  };
}
