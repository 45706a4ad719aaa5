import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { extensionOfName, type AdmitUpload } from '~/domain/media/media-items';
import { fail, ok } from '~/domain/shared/result';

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
    if (extension === 'svg') return (await sharp(bytes).metadata()).format === 'svg' ? ok(bytes) : fail('damaged');
    const found = (await fileTypeFromBuffer(bytes))?.ext;
    // A picture is often saved under another kind's extension. Browsers show it, so it is taken, and made what it says.
    const format = PHOTOS[extension];
    if (format && found !== undefined && found in PHOTOS)
      return ok(await withoutOrigin(bytes, format, found !== extension));
    if (!fitsName(found, extension)) return fail('damaged');
    return ok(format ? await withoutOrigin(bytes, format, false) : bytes);
  } catch {
    return fail('damaged');
  }
};

/** A place can stand in any kind of metadata, so all of it goes but the colour profile. A photo without any stays as it is. */
async function withoutOrigin(
  bytes: Uint8Array,
  format: (typeof PHOTOS)[string],
  isMisnamed: boolean,
): Promise<Uint8Array> {
  const photo = sharp(bytes, { failOn: 'truncated', animated: format === 'webp' });
  const { exif, xmp, iptc, comments } = await photo.metadata();
  if (exif || xmp || iptc || comments?.length || isMisnamed) {
    return photo
      .autoOrient()
      .keepIccProfile()
      .toFormat(format, format === 'png' ? {} : { quality: QUALITY })
      .toBuffer();
  }
  // Only decoding it shows that it is whole.
  await photo.resize(1).raw().toBuffer();
  return bytes;
}
