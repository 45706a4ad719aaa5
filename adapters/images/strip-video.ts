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
const [SEGMENT, SEEK, CLUSTER, VOID] = [0x18538067, 0x4dbb, 0x1f43b675, 0xec];
/** With SeekHead, Info, Tracks and TrackEntry. */
const HOLDING_METADATA = [SEGMENT, 0x114d9b74, 0x1549a966, 0x1654ae6b, 0xae];
/** Tags and Attachments. */
const INDEXED_METADATA = [0x1254c367, 0x1941a469];
/** With Title, DateUTC, a track's Name, and the CRC-32 that would no longer hold. */
const MATROSKA_METADATA = [...INDEXED_METADATA, 0x7ba9, 0x4461, 0x536e, 0xbf];
const LONGEST_NUMBER = 8;

interface Element {
  readonly id: number;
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
  const firstBits = 0xff >> length;
  let size = (file[sizeAt] ?? 0) & firstBits;
  let isUnknown = size === firstBits;
  for (let at = sizeAt + 1; at < content; at++) {
    size = size * 256 + (file[at] ?? 0);
    isUnknown &&= file[at] === 0xff;
  }
  return { id: file.readUIntBE(start, sizeAt - start), content, end: isUnknown ? undefined : content + size };
}

function makeVoid(element: Buffer): void {
  const length = element.length > LONGEST_NUMBER + 1 ? LONGEST_NUMBER : 1;
  const size = Buffer.alloc(LONGEST_NUMBER);
  size.writeBigUInt64BE((1n << BigInt(7 * length)) + BigInt(element.length - 1 - length));
  element.fill(0).set([VOID, ...size.subarray(-length)]);
}

const leadsToMetadata = (seek: Buffer): boolean =>
  INDEXED_METADATA.some((id) => seek.includes(`84${id.toString(16)}`, 0, 'hex'));

/** Also for WebM. An id means the same at any depth, so the file is read as one row of elements, as far as it is sound. */
export function strippedMatroska(bytes: Uint8Array, mustBeWhole: boolean): Uint8Array {
  const file = Buffer.from(bytes);
  for (let at = 0, element; (element = elementAt(file, at));) {
    const { id, content, end = file.length } = element;
    // Not where the segment has no size: a recording that was broken off plays as far as it goes.
    if (mustBeWhole && id === SEGMENT && end > file.length) throw new RangeError('The video is cut short.');
    if (MATROSKA_METADATA.includes(id) || (id === SEEK && leadsToMetadata(file.subarray(at, end))))
      makeVoid(file.subarray(at, end));
    at = HOLDING_METADATA.includes(id) || (id === CLUSTER && element.end === undefined) ? content : end;
  }
  return file;
}
