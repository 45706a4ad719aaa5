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
