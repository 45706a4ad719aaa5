import sharp from 'sharp';
import { expect, it } from 'vitest';
import { createMediaLibrary } from '~/adapters/images/media-library';
import { createFolderStore } from '~/adapters/storage/folder-store';
import { createMediaDelivery } from '~/composition/http/media-delivery';
import { folderWith } from './site-folder/small-site';

const PLACE = 'Hall 7, 47.05N';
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
