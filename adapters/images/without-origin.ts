import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { strippedHeif } from './strip-heif';
import { strippedGif, strippedJpeg, strippedPng } from './strip-metadata';
import { strippedTiff } from './strip-tiff';
import { strippedMatroska, strippedMp4 } from './strip-video';

export const PHOTOS: Readonly<Record<string, 'jpeg' | 'png' | 'webp' | 'avif'>> = {
  jpg: 'jpeg',
  png: 'png',
  webp: 'webp',
  avif: 'avif',
};
/** One format under its makers' brands. */
export const MP4_KINDS: ReadonlySet<string | undefined> = new Set(['mp4', 'm4v', '3gp']);
const BOXED_VIDEOS = new Set([...MP4_KINDS, 'mov', '3g2']);
const MATROSKA_VIDEOS = new Set(['webm', 'mkv']);
const QUALITY = 95;

const STRIPPERS: Readonly<Record<string, (bytes: Uint8Array) => Uint8Array>> = { jpeg: strippedJpeg, png: strippedPng };

type Strictness = 'truncated' | 'none';

export function encodedAnew(
  bytes: Uint8Array,
  format: (typeof PHOTOS)[string],
  failOn: Strictness = 'truncated',
): Promise<Uint8Array> {
  return sharp(bytes, { failOn, animated: format === 'webp' })
    .autoOrient()
    .keepIccProfile()
    .toFormat(format, format === 'png' ? {} : { quality: QUALITY })
    .toBuffer();
}

export const isStrippedVideo = (extension: string): boolean =>
  BOXED_VIDEOS.has(extension) || MATROSKA_VIDEOS.has(extension);

/** A place can stand in any kind of metadata, so all of it goes but the colour profile. Other files stay as they are. */
export async function withoutOrigin(bytes: Uint8Array, failOn: Strictness = 'truncated'): Promise<Uint8Array> {
  const found = (await fileTypeFromBuffer(bytes))?.ext ?? '';
  if (found === 'gif') return strippedGif(bytes);
  if (BOXED_VIDEOS.has(found)) return strippedMp4(bytes, failOn !== 'none');
  if (MATROSKA_VIDEOS.has(found)) return strippedMatroska(bytes, failOn !== 'none');
  if (found === 'heic') return strippedHeif(bytes);
  if (found === 'tif') return strippedTiff(bytes);
  const format = found === 'apng' ? 'png' : PHOTOS[found];
  if (!format) return bytes;

  const photo = sharp(bytes, { failOn });
  const { exif, xmp, iptc, orientation = 1 } = await photo.metadata();
  const stripped = STRIPPERS[format];
  if (stripped ? found !== 'apng' && orientation > 1 : exif || xmp || iptc) return encodedAnew(bytes, format, failOn);
  // Only decoding it shows that it is whole.
  await photo.resize(1).raw().toBuffer();
  return stripped?.(bytes) ?? bytes;
}

/** Refuses nothing, since browsers show as much of a damaged picture as there is. */
export function asFarAsWhole(bytes: Uint8Array): Promise<Uint8Array> {
  return withoutOrigin(bytes, 'none')
    .catch(() => sharp(bytes, { failOn: 'none' }).autoOrient().toBuffer())
    .catch(() => bytes);
}

/** Drawing programs embed a photo with all its metadata, and copy that into the drawing's own. */
export async function svgWithoutOrigin(bytes: Uint8Array, cleaned = withoutOrigin): Promise<Uint8Array> {
  // Latin-1 gives every byte back as it was.
  const parts = Buffer.from(bytes)
    .toString('latin1')
    .replaceAll(/<((?:\w+:)?metadata)(?:\s[^<>]*)?(?<!\/)>.*?<\/\1\s*>/gs, '')
    .split(/(?<=data:image\/[\w+-]{1,20};base64,)([^"')<]+)/);
  for (let at = 1; at < parts.length; at += 2) {
    const embedded = Buffer.from(parts[at]?.replaceAll(/&#\w+;/g, '') ?? '', 'base64');
    const stripped = Buffer.from(await cleaned(embedded));
    if (!stripped.equals(embedded)) parts[at] = stripped.toString('base64');
  }
  return Buffer.from(parts.join(''), 'latin1');
}
