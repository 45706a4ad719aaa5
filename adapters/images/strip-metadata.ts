// These copy a file without its metadata, where encoding it anew would spoil a photo, an animation or a palette.
// Each throws if the file is cut short.

const PNG_SIGNATURE_BYTES = 8;
/** Those that say how the picture looks or moves. */
const PNG_CHUNKS = /^(?:IHDR|PLTE|IDAT|IEND|tRNS|cHRM|gAMA|iCCP|sBIT|sRGB|cICP|mDCV|cLLI|bKGD|pHYs|acTL|fcTL|fdAT)$/;

/** A decoder's report is not enough here: it misses the chunks that follow the pixels. */
export function strippedPng(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes);
  const kept = [file.subarray(0, PNG_SIGNATURE_BYTES)];
  for (let at = PNG_SIGNATURE_BYTES, type = ''; type !== 'IEND';) {
    const end = at + 12 + file.readUInt32BE(at);
    type = file.toString('latin1', at + 4, at + 8);
    if (PNG_CHUNKS.test(type)) kept.push(file.subarray(at, end));
    at = end;
  }
  return Buffer.concat(kept);
}

const GIF = { headBytes: 13, extension: 0x21, frame: 0x2c, trailer: 0x3b, timing: 0xf9, application: 0xff };
/** The loop count and the colour profile. */
const GIF_APPLICATIONS = ['NETSCAPE2.0', 'ANIMEXTS1.0', 'ICCRGBG1012'];

const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);

export function strippedGif(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes);

  function endOfData(start: number): number {
    let at = start;
    while (file.readUInt8(at) > 0) at += file.readUInt8(at) + 1;
    return at + 1;
  }

  function showsPicture(at: number): boolean {
    if (file[at] === GIF.frame || file[at + 1] === GIF.timing) return true;
    return file[at + 1] === GIF.application && GIF_APPLICATIONS.includes(file.toString('latin1', at + 3, at + 14));
  }

  let at = GIF.headBytes + paletteBytes(file.readUInt8(10));
  const kept = [file.subarray(0, at)];
  while (file[at] === GIF.frame || file[at] === GIF.extension) {
    const end = endOfData(file[at] === GIF.frame ? at + 11 + paletteBytes(file.readUInt8(at + 9)) : at + 2);
    if (showsPicture(at)) kept.push(file.subarray(at, end));
    at = end;
  }
  return Buffer.concat([...kept, Buffer.of(GIF.trailer)]);
}

const JPEG = { start: 0xd8, end: 0xd9, firstRestart: 0xd0, firstApplication: 0xe0, marker: 0xff };
/** The application segments that say how the picture looks. */
const JPEG_SEGMENTS = /^(?:JFIF\0|ICC_PROFILE\0|Adobe)/;

/** Also drops what follows the picture: a phone appends previews and a video, with metadata of their own. */
export function strippedJpeg(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const kept: Buffer[] = [];
  let keptFrom = 0;
  for (let at = 0; (at = file.indexOf(JPEG.marker, at)) !== -1;) {
    const code = file.readUInt8(at + 1);
    if (code === JPEG.end) return Buffer.concat([...kept, file.subarray(keptFrom, at + 2)]);
    const hasLength = code !== 0 && code !== JPEG.marker && (code < JPEG.firstRestart || code > JPEG.start);
    const next = hasLength ? at + 2 + file.readUInt16BE(at + 2) : at + 1;
    if (hasLength && code >= JPEG.firstApplication && !JPEG_SEGMENTS.test(file.toString('latin1', at + 4, at + 16))) {
      kept.push(file.subarray(keptFrom, at));
      keptFrom = next;
    }
    at = next;
  }
  throw new RangeError('The photo is cut short.');
}
