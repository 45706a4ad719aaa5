import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { extensionOfName, type AdmitUpload } from '~/domain/media/media-items';
import { fail, ok } from '~/domain/shared/result';
import { encodedAnew, MP4_KINDS, PHOTOS, svgWithoutOrigin, withoutOrigin } from './without-origin';

/** An Office file is a ZIP archive, and is not always recognized as more than that. */
function fitsName(found: string | undefined, named: string): boolean {
  if (named === 'mp4') return MP4_KINDS.has(found);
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
