import { blankerOf } from './blanking';
import { boxesIn, type Box } from './boxes';

/** An offset of nothing, a TIFF header and a directory without entries. */
const EMPTY_EXIF = Buffer.from('000000004d4d002a00000008000000000000', 'hex');
const SPACE = 0x20;
/** Of these boxes, the content starts with a version and flags. */
const VERSION_BYTES = 4;

interface Extent {
  readonly itemId: number;
  readonly start: number;
  readonly length: number;
}

function numbersFrom(file: Buffer, start: number): (size: number) => number {
  let at = start;
  return (size) => {
    at += size;
    if (size === 8) return Number(file.readBigUInt64BE(at - size));
    return size === 0 ? 0 : file.readUIntBE(at - size, size);
  };
}

/** By id, from the box `iinf`. */
function itemTypesIn(file: Buffer, { content, end }: Box): Map<number, string> {
  const entries = boxesIn(file, { content: content + VERSION_BYTES + (file[content] === 0 ? 2 : 4), end });
  return new Map(
    [...entries].map((entry) => {
      const [idAt, idBytes] = [entry.content + VERSION_BYTES, file[entry.content] === 3 ? 4 : 2];
      const typeAt = idAt + idBytes + 2;
      return [file.readUIntBE(idAt, idBytes), file.toString('latin1', typeAt, typeAt + 4)];
    }),
  );
}

/** From the box `iloc`. An item stands in the file at large, or in the box `idat`. */
function* extentsIn(file: Buffer, locations: Box, inlineData?: Box): Generator<Extent> {
  const version = file.readUInt8(locations.content);
  const next = numbersFrom(file.subarray(0, locations.end), locations.content + VERSION_BYTES);
  const [offsetBytes = 0, lengthBytes = 0, baseBytes = 0, indexBytes = 0] = [next(1), next(1)].flatMap((pair) => [
    pair >> 4,
    pair & 15,
  ]);
  const idBytes = version < 2 ? 2 : 4;
  for (let items = next(idBytes); items > 0; items--) {
    const [itemId, method, otherFile, base] = [next(idBytes), version > 0 ? next(2) & 15 : 0, next(2), next(baseBytes)];
    const origin = otherFile === 0 ? [0, inlineData?.content][method] : undefined;
    for (let extents = next(2); extents > 0 && lengthBytes > 0; extents--) {
      next(version > 0 ? indexBytes : 0);
      const [offset, length] = [next(offsetBytes), next(lengthBytes)];
      if (origin !== undefined) yield { itemId, start: origin + base + offset, length };
    }
  }
}

/** Blanks a HEIC photo's Exif and XMP where they stand. Its turn and its colour profile are kept apart from both. */
export function strippedHeif(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes);
  const meta = [...boxesIn(file, { content: 0, end: file.length })].find(({ type }) => type === 'meta');
  const boxes = meta ? [...boxesIn(file, { content: meta.content + VERSION_BYTES, end: meta.end })] : [];
  const [items, locations, inlineData] = ['iinf', 'iloc', 'idat'].map((name) =>
    boxes.find(({ type }) => type === name),
  );
  if (!items || !locations) return bytes;

  const [types, blank] = [itemTypesIn(file, items), blankerOf(file)];
  for (const { itemId, start, length } of extentsIn(file, locations, inlineData)) {
    if (types.get(itemId) === 'mime') blank(start, length, SPACE);
    if (types.get(itemId) !== 'Exif') continue;
    blank(start, length);
    EMPTY_EXIF.copy(file.subarray(start, start + length));
  }
  return file;
}
