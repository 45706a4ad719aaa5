// These blank the metadata where it stands, since a video's index counts bytes from its start.
import { boxesIn, type Box } from './boxes';

/** A phone writes its place into one of the first two, and XMP stands in the last. */
const MP4_METADATA = ['udta', 'meta', 'uuid'];

/** Also for QuickTime. */
export function strippedMp4(bytes: Uint8Array, mustBeWhole: boolean): Uint8Array {
  const file = Buffer.from(bytes);

  function blankWithin(outer: Pick<Box, 'content' | 'end'>): void {
    for (const box of boxesIn(file, outer)) {
      const { type, start, content, end } = box;
      // Not for any box: some cameras append bytes of their own, which players pass over.
      if (mustBeWhole && box.isCutShort && (type === 'moov' || type === 'mdat'))
        throw new RangeError('The video is cut short.');
      if (type === 'moov' || type === 'trak') blankWithin(box);
      if (MP4_METADATA.includes(type)) file.fill(0, content, end).write('free', start + 4);
    }
  }

  blankWithin({ content: 0, end: file.length });
  return file;
}

// The ids are those of RFC 9559 and RFC 8794.
const [SEEK, CLUSTER, VOID] = ['4dbb', '1f43b675', 0xec];
/** Segment, SeekHead, Info, Tracks and TrackEntry. */
const HOLDING_METADATA = ['18538067', '114d9b74', '1549a966', '1654ae6b', 'ae'];
/** Tags and Attachments. */
const INDEXED_METADATA = ['1254c367', '1941a469'];
/** With Title, DateUTC, a track's Name, and the CRC-32 that would no longer hold. */
const MATROSKA_METADATA = [...INDEXED_METADATA, '7ba9', '4461', '536e', 'bf'];
const LONGEST_NUMBER = 8;

interface Element {
  readonly id: string;
  readonly content: number;
  /** Absent where it was written while recording, and so has no size. */
  readonly end?: number;
}

function elementAt(file: Buffer, start: number): Element | undefined {
  // The first set bit of a number tells its length.
  const lengthAt = (at: number): number => Math.clz32(file[at] ?? 0) - 23;
  const sizeAt = start + lengthAt(start);
  const length = lengthAt(sizeAt);
  const content = sizeAt + length;
  if (sizeAt - start > 4 || length > LONGEST_NUMBER || content > file.length) return undefined;
  const marker = 1n << BigInt(7 * length);
  const size = BigInt(`0x${file.toString('hex', sizeAt, content)}`) - marker;
  const end = size === marker - 1n ? undefined : Math.min(content + Number(size), file.length);
  return { id: file.toString('hex', start, sizeAt), content, end };
}

function makeVoid(element: Buffer): void {
  const length = element.length > LONGEST_NUMBER + 1 ? LONGEST_NUMBER : 1;
  const size = Buffer.alloc(LONGEST_NUMBER);
  size.writeBigUInt64BE((1n << BigInt(7 * length)) + BigInt(element.length - 1 - length));
  element.fill(0).set([VOID, ...size.subarray(-length)]);
}

/** Also for WebM. An id means the same at any depth, so the file is read as one row of elements, as far as it is sound. */
export function strippedMatroska(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes);
  for (let at = 0, element; (element = elementAt(file, at));) {
    const { id, content, end = file.length } = element;
    const whole = file.subarray(at, end);
    const leadsToMetadata = id === SEEK && INDEXED_METADATA.some((one) => whole.includes(`84${one}`, 0, 'hex'));
    if (leadsToMetadata || MATROSKA_METADATA.includes(id)) makeVoid(whole);
    at = HOLDING_METADATA.includes(id) || (id === CLUSTER && element.end === undefined) ? content : end;
  }
  return file;
}
