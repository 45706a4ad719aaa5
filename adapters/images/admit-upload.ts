import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { extensionOfName, type AdmitUpload } from '~/domain/media/media-items';
import { fail, ok } from '~/domain/shared/result';
import { strippedGif, strippedPng } from './strip-metadata';

const PHOTOS: Readonly<Record<string, 'jpeg' | 'png' | 'webp' | 'avif'>> = {
  jpg: 'jpeg',
  png: 'png',
  webp: 'webp',
  avif: 'avif',
};
const QUALITY = 95;

/** An Office file is a ZIP archive, and is not always recognized as more than that. */
function fitsName(found: string | undefined, named: string): boolean {
  return found === named || (found === 'apng' && named === 'png') || (named.endsWith('x') && found === 'zip');
}

export const admitUpload: AdmitUpload = async (fileName, bytes) => {
  const extension = extensionOfName(fileName).replace('jpeg', 'jpg');
  try {
    if (extension === 'svg')
      return (await sharp(bytes).metadata()).format === 'svg' ? ok(await svgWithoutOrigin(bytes)) : fail('damaged');
    const found = (await fileTypeFromBuffer(bytes))?.ext;
    // A picture is often saved under another kind's extension. Browsers show it, so it is taken, and made what it says.
    const format = PHOTOS[extension];
    if (format && found !== undefined && found !== extension && found in PHOTOS)
      return ok(await encodedAnew(bytes, format));
    return fitsName(found, extension) ? ok(await withoutOrigin(bytes)) : fail('damaged');
  } catch {
    return fail('damaged');
  }
};

function encodedAnew(bytes: Uint8Array, format: (typeof PHOTOS)[string]): Promise<Uint8Array> {
  return sharp(bytes, { failOn: 'truncated', animated: format === 'webp' })
    .autoOrient()
    .keepIccProfile()
    .toFormat(format, format === 'png' ? {} : { quality: QUALITY })
    .toBuffer();
}

/** A place can stand in any kind of metadata, so all of it goes but the colour profile. Other files stay as they are. */
async function withoutOrigin(bytes: Uint8Array): Promise<Uint8Array> {
  const found = (await fileTypeFromBuffer(bytes))?.ext ?? '';
  if (found === 'gif') return strippedGif(bytes);
  const format = found === 'apng' ? 'png' : PHOTOS[found];
  if (!format) return bytes;

  const photo = sharp(bytes, { failOn: 'truncated' });
  const { exif, xmp, iptc, orientation = 1 } = await photo.metadata();
  if (format === 'png' ? found === 'png' && orientation > 1 : exif || xmp || iptc) return encodedAnew(bytes, format);
  // Only decoding it shows that it is whole.
  await photo.resize(1).raw().toBuffer();
  return format === 'png' ? strippedPng(bytes) : bytes;
}

/** Drawing programs embed a photo with all its metadata, and copy that into the drawing's own. */
async function svgWithoutOrigin(bytes: Uint8Array): Promise<Uint8Array> {
  // Latin-1 gives every byte back as it was.
  const parts = Buffer.from(bytes)
    .toString('latin1')
    .replaceAll(/<((?:\w+:)?metadata)(?:\s[^<>]*)?(?<!\/)>.*?<\/\1\s*>/gs, '')
    .split(/(?<=data:image\/[\w+-]{1,20};base64,)([^"')<]+)/);
  for (let at = 1; at < parts.length; at += 2) {
    const embedded = Buffer.from(parts[at]?.replaceAll(/&#\w+;/g, '') ?? '', 'base64');
    const stripped = Buffer.from(await withoutOrigin(embedded));
    if (!stripped.equals(embedded)) parts[at] = stripped.toString('base64');
  }
  return Buffer.from(parts.join(''), 'latin1');
}
