import { blankerOf } from './blanking';

/** The document's and the page's name, the description, the device, the program, the time, the artist, the computer and XMP. */
const DESCRIBING_TAGS = [269, 270, 271, 272, 285, 305, 306, 315, 316, 700];
const TAG = { subPictures: 330, firstPrivate: 32_768, colourProfile: 34_675 };
/** Exif, GPS and interoperability. */
const METADATA_DIRECTORY_TAGS = [34_665, 34_853, 40_965];
/** By the number of a value's type. */
const VALUE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
const BIG_TIFF = 43;

const isMetadata = (tag: number): boolean =>
  DESCRIBING_TAGS.includes(tag) || (tag >= TAG.firstPrivate && tag !== TAG.colourProfile);

/** Takes the metadata out of each page's directory, and moves no pixel. A file that is cut short keeps the pages that it has. */
export function strippedTiff(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes);
  const isLittleEndian = file.toString('latin1', 0, 2) === 'II';
  const [blank, seen] = [blankerOf(file), new Set([0])];

  function numberAt(at: number, size: number): number {
    if (size === 8) return Number(isLittleEndian ? file.readBigUInt64LE(at) : file.readBigUInt64BE(at));
    return isLittleEndian ? file.readUIntLE(at, size) : file.readUIntBE(at, size);
  }

  const [word, countBytes] = numberAt(2, 2) === BIG_TIFF ? [8, 8] : [4, 2];
  const entryBytes = 4 + 2 * word;

  /** Whether the entry stays. */
  function clearEntry(at: number, isPage: boolean): boolean {
    const [tag, size, count] = [numberAt(at, 2), VALUE_BYTES[numberAt(at + 2, 2)] ?? 0, numberAt(at + 4, word)];
    const values = size * count > word ? numberAt(at + 4 + word, word) : at + 4 + word;
    const leadsToPages = isPage && tag === TAG.subPictures;
    if (leadsToPages || METADATA_DIRECTORY_TAGS.includes(tag))
      for (let index = 0; index < count && values + (index + 1) * size <= file.length; index++)
        clearDirectory(numberAt(values + index * size, size), leadsToPages);
    if (isPage && !isMetadata(tag)) return true;
    blank(values, size * count);
    return false;
  }

  /** Gives the place of the next. */
  function clearDirectory(start: number, isPage: boolean): number {
    if (seen.has(start) || start + countBytes > file.length) return 0;
    seen.add(start);
    const end = start + countBytes + numberAt(start, countBytes) * entryBytes;
    const next = end + word > file.length ? 0 : numberAt(end, word);
    const entries: number[] = [];
    for (let at = start + countBytes; at + entryBytes <= Math.min(end, file.length); at += entryBytes) entries.push(at);
    // A wrong offset may lead into the pixels, which must not be blanked for a directory.
    if (2 * entries.filter((at) => VALUE_BYTES[numberAt(at + 2, 2)]).length < entries.length) return 0;
    const kept = entries.filter((at) => clearEntry(at, isPage)).map((at) => file.subarray(at, at + entryBytes));

    const count = Buffer.alloc(countBytes);
    count.writeUInt16LE(kept.length);
    const cleared = Buffer.concat([
      isLittleEndian ? count : count.toReversed(),
      ...kept,
      file.subarray(end, end + word),
    ]);
    blank(start, end + word - start);
    cleared.copy(file, start);
    return next;
  }

  for (let page = numberAt(word, word); page !== 0;) page = clearDirectory(page, true);
  return file;
}
