import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { LARGEST_DRAWING_BYTES } from '~/domain/parts/assembly';
import type { ReadDrawing } from '~/domain/parts/read-parts';
import { messageOf } from '~/domain/shared/faults';
import { fail, ok } from '~/domain/shared/result';
import { mimeTypeOf } from './mime-types';
import { readSvgDrawing } from './svg-drawing';

const SVG = 'image/svg+xml';
const PICTURES = new Set(['png', 'jpeg', 'webp', 'gif']);

export const readDrawing: ReadDrawing = async (found) => {
  const { fileName, size } = found.file;
  if (size > LARGEST_DRAWING_BYTES) return fail(`"${fileName}" is larger than ${LARGEST_DRAWING_BYTES / 2 ** 20} MB`);
  const bytes = await buffer(found.open());
  try {
    if (mimeTypeOf(fileName) === SVG) return ok({ mimeType: SVG, ...readSvgDrawing(new TextDecoder().decode(bytes)) });
    const { format, autoOrient } = await sharp(bytes).metadata();
    if (!PICTURES.has(format)) throw new Error(`it is ${format.toUpperCase()}`);
    return ok({ mimeType: `image/${format}`, ...autoOrient, marks: [] });
  } catch (fault) {
    return fail(`"${fileName}" is no drawing in SVG, PNG, JPEG, WebP or GIF: ${messageOf(fault)}`);
  }
};
