import sharp from 'sharp';
import { expect, it } from 'vitest';
import { createMediaLibrary } from '~/adapters/images/media-library';
import { createFolderStore } from '~/adapters/storage/folder-store';
import { createMediaDelivery } from '~/composition/http/media-delivery';
import { folderWith } from './site-folder/small-site';
import { box, matroska, PLACE } from './video-samples';

const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><!-- ${PLACE} --></x:xmpmeta>`;
const blank = () => sharp({ create: { width: 40, height: 20, channels: 3, background: 'red' } });
const located = () =>
  blank()
    .withExif({ IFD3: { GPSMapDatum: PLACE } })
    .withXmp(XMP);

/** Stores a file as an import does, and fetches it under a name of the visitor's choice. */
async function imported(fileName: string, bytes: Buffer) {
  const files = createFolderStore(folderWith());
  const library = createMediaLibrary(files);
  const { save, file } = (await library.prepare(fileName, bytes)).value!;
  await save();
  const address = file.url.replace(fileName, 'any.bin');
  const response = await createMediaDelivery(files)(new Request('http://localhost'), address, { cacheControl: '' });
  return {
    served: Buffer.from(await response!.arrayBuffer()),
    kept: Buffer.from((await library.read(file.url))!.bytes),
  };
}

it.each(['jpeg', 'png', 'webp', 'avif', 'tiff'] as const)(
  'a %s is served without its place, and kept whole',
  async (format) => {
    const bytes = await located().toFormat(format).toBuffer();
    const { served, kept } = await imported(`hall.${format}`, bytes);
    expect([bytes.includes(PLACE), served.includes(PLACE), kept.equals(bytes)]).toEqual([true, false, true]);
    expect(await sharp(served).metadata()).toMatchObject({ width: 40, format: (await sharp(bytes).metadata()).format });
  },
);

it('so is a photo that lies on its side and is cut short, and one within a drawing', async () => {
  const photo = await located().withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { served } = await imported('hall.jpg', photo.subarray(0, -4));
  expect([served.includes(PLACE), (await sharp(served).metadata()).width]).toEqual([false, 20]);

  const image = `<image href="data:image/jpeg;base64,${photo.toString('base64')}"/>`;
  const svg = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="4" height="3">${image}</svg>`;
  const [, embedded] = /base64,([^"]+)/.exec((await imported('plan.svg', Buffer.from(svg))).served.toString())!;
  expect(Buffer.from(embedded, 'base64').includes(PLACE)).toBe(false);
});

it('a picture without metadata, and any other file, is served as it came', async () => {
  for (const [name, bytes] of [
    ['a.jpg', await blank().jpeg().toBuffer()],
    ['a.pdf', Buffer.from(`%PDF-1.7 <svg><metadata>${PLACE}</metadata>`)],
  ] as const)
    expect((await imported(name, bytes)).served).toEqual(bytes);
});

it('a press photo keeps its pixels and its profile, and loses what follows its end', async () => {
  const raw = { width: 40, height: 20, channels: 3 } as const;
  const grain = Buffer.from(Array.from({ length: 2400 }, (_, index) => index ** 2 % 251));
  const photo = await located()
    .withIccProfile('p3')
    .jpeg({ progressive: true })
    .composite([{ input: grain, raw }])
    .toBuffer();
  const { served } = await imported('press.jpg', Buffer.concat([photo, Buffer.from(PLACE)]));
  const { space, icc } = await sharp(photo).metadata();
  expect(served.includes(PLACE)).toBe(false);
  expect(await sharp(served).metadata()).toMatchObject({ space, icc });
  expect((await sharp(served).raw().toBuffer()).equals(await sharp(photo).raw().toBuffer())).toBe(true);
});

it('a drawing stays a drawing when a photo in it is damaged, and that photo loses its place', async () => {
  const cutShort = (await located().png().toBuffer()).subarray(0, -20);
  const image = `<image href="data:image/png;base64,${cutShort.toString('base64')}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"><metadata>${PLACE}</metadata>${image}</svg>`;
  const served = (await imported('plan.svg', Buffer.from(svg))).served.toString();
  expect(served).toMatch(/^<svg [^>]+><image /);
  expect(Buffer.from(/base64,([^"]+)/.exec(served)![1], 'base64').includes(PLACE)).toBe(false);
});

it('a document that only holds a drawing keeps its own metadata', async () => {
  const job = Buffer.from('<?xml version="1.0"?><job><metadata>Blade 7</metadata><svg width="4"/></job>');
  expect((await imported('job.xml', job)).served.toString()).toBe(job.toString());
});

it('a drawing is known behind a declaration, a comment and a document type', async () => {
  const prolog = '\uFEFF<?xml version="1.0"?>\n<!-- <b> -->\n<!DOCTYPE svg [\n<!ENTITY a "b">\n]>\n';
  const svg = `${prolog}<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"><metadata>${PLACE}</metadata></svg>`;
  expect((await imported('plan.svg', Buffer.from(svg))).served.includes(PLACE)).toBe(false);
});

const movie = (brand: string) =>
  Buffer.concat([box('ftyp', `${brand}\0\0\0\0`), box('moov', box('udta', box('©xyz', PLACE))), box('mdat', 'frames')]);

it.each([
  ['a.mp4', movie('isom')],
  ['a.mov', movie('qt  ')],
  ['cut-short.mp4', movie('isom').subarray(0, -2)],
  ['a.webm', matroska('webm')],
  ['cut-short.webm', matroska('webm').subarray(0, -2)],
  ['a.mkv', matroska('matroska')],
])('the video %s is served without its place, and kept whole', async (name, bytes) => {
  const { served, kept } = await imported(name, bytes);
  expect([served.includes(PLACE.slice(0, 8)), served.length, kept.equals(bytes)]).toEqual([false, bytes.length, true]);
});

const pixelsOf = (bytes: Buffer, page = 0) => sharp(bytes, { page }).raw().toBuffer();

it('a HEIC photo that is a download loses its place, and keeps its pixels', async () => {
  // The decoder at hand has only AVIF, which comes in the same container.
  const photo = await located().avif().toBuffer();
  const { served } = await imported('hall.heic', Buffer.from(photo).fill('heic', 8, 12));
  expect(served.includes(PLACE)).toBe(false);
  expect(await pixelsOf(served.fill('avif', 8, 12))).toEqual(await pixelsOf(photo));
});

/** Two grey pages of one pixel, each with an artist, a short description and a position. */
function scan(order: 'LE' | 'BE', word: 4 | 8) {
  const number = (value: number, size: number) => {
    const bytes = Buffer.alloc(8);
    bytes.writeUInt32LE(value);
    return order === 'LE' ? bytes.subarray(0, size) : bytes.subarray(0, size).toReversed();
  };
  const entry = (tag: number, type: number, count: number, value: Uint8Array) =>
    Buffer.concat([number(tag, 2), number(type, 2), number(count, word), value], 4 + 2 * word);
  const short = (tag: number, value: number) => entry(tag, 3, 1, number(value, 2));
  const text = (tag: number, at: number) => entry(tag, 2, PLACE.length, number(at, word));
  const directory = (next: number, ...entries: Buffer[]) =>
    Buffer.concat([number(entries.length, word === 4 ? 2 : 8), ...entries, number(next, word)], 300);
  const page = (at: number, next: number, grey: number) => [
    directory(
      next,
      short(256, 1),
      short(257, 1),
      short(258, 8),
      short(262, 1),
      entry(270, 2, 4, Buffer.from('Ida\0')),

      short(273, at + 600),
      short(279, 1),
      text(315, at + 602),
      entry(34853, word === 4 ? 4 : 16, 1, number(at + 300, word)),
    ),
    directory(0, text(18, at + 620)),
    Buffer.concat([Buffer.of(grey, 0), Buffer.from(PLACE + PLACE)], 100),
  ];
  const version = word === 4 ? [number(42, 2)] : [number(43, 2), number(8, 2), number(0, 2)];
  const head = Buffer.concat([Buffer.from(order === 'LE' ? 'II' : 'MM'), ...version, number(100, word)], 100);
  return Buffer.concat([head, ...page(100, 800, 10), ...page(800, 0, 200)]);
}

it.each([
  ['LE', 4],
  ['BE', 4],
  ['LE', 8],
] as const)(
  'a TIFF of several pages (%s, %i bytes an offset) keeps them, and loses its author and place',
  async (...kind) => {
    const { served } = await imported('scan.tif', scan(...kind));
    expect([served.includes(PLACE), served.includes('Ida')]).toEqual([false, false]);
    expect([(await pixelsOf(served))[0], (await pixelsOf(served, 1))[0]]).toEqual([10, 200]);
  },
);
