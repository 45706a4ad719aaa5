import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { parseMediaUrl, parseResizedUrl, resizeUrl } from '~/adapters/images/media-address';
import { createMediaLibrary } from '~/adapters/images/media-library';
import { createResizer } from '~/adapters/images/resizer';
import { createServedKeys } from '~/adapters/images/served-copy';
import { createFolderStore } from '~/adapters/storage/folder-store';
import { createMediaDelivery } from '~/composition/http/media-delivery';
import { pictureOf, previewAddressOf, type Image } from '~/domain/media/image';
import { folderWith, SVG } from './site-folder/small-site';

const plain = (background: string) => sharp({ create: { width: 40, height: 20, channels: 3, background } });

/** Puts the file in a library, and fetches what the address for it leads to. */
async function served(
  fileName: string,
  bytes: Uint8Array,
  addressOf = (image: Image): string | undefined => pictureOf(image, 'inline').src,
) {
  const files = createFolderStore(folderWith());
  const media = await createMediaLibrary(files).prepare(fileName, bytes);
  if (!media.ok) throw new Error(media.error);
  await media.value.save();
  const resized = parseResizedUrl(addressOf({ ...media.value.image!, alt: '' })!);
  if (!resized) return Buffer.from(bytes);
  const copy = await files.get(
    (await createResizer(files, createServedKeys(files))(resized.hash, resized.variant))!.key,
  );
  return Buffer.from(await new Response(copy!.body).arrayBuffer());
}

it("serves a phone's JPEG upright, despite the slip in its scan header", async () => {
  const photo = await plain('red').withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const scan = photo.indexOf('ffda', 0, 'hex');
  // The last coefficient, which must be 63.
  photo[scan + photo.readUInt16BE(scan + 2)] = 0;
  expect(await sharp(await served('photo.jpg', photo)).metadata()).toMatchObject({ width: 20, height: 40 });
});

async function pictures() {
  const frames = await Promise.all(['red', 'blue'].map((colour) => plain(colour).png().toBuffer()));
  const moving = (format: 'webp' | 'gif') =>
    sharp(frames, { join: { animated: true } })
      .toFormat(format)
      .toBuffer();
  const control = Buffer.from('000000086163544c000000020000000000000000', 'hex');
  control.writeUInt32BE(crc32(control.subarray(4, 16)), 16);
  const apng = Buffer.concat([frames[0]!.subarray(0, 33), control, frames[0]!.subarray(33)]);
  return { still: frames[0]!, apng, webp: await moving('webp'), gif: await moving('gif') };
}

const asResizable = (image: Image) =>
  pictureOf({ ...image, resizeUrl: resizeUrl(parseMediaUrl(image.url)!.hash) }, 'inline').src;

it('serves animations so that they move', async () => {
  const { webp, apng } = await pictures();
  expect((await sharp(await served('a.webp', webp)).metadata()).pages).toBe(2);
  expect(await served('a.png', apng)).toEqual(apng);

  expect(await served('a.webp', webp, asResizable)).toEqual(webp);
  expect(await served('a.png', apng, asResizable)).toEqual(apng);
});

it.each([
  ['apng', 'a.png', 'image/png'],
  ['gif', 'a.gif', 'image/gif'],
  ['webp', 'a.webp', 'image/webp'],
  ['still', 'a.png', 'image/webp'],
] as const)('labels what the resize address sends: %s', async (kind, fileName, mimeType) => {
  const files = createFolderStore(folderWith());
  const media = await createMediaLibrary(files).prepare(fileName, (await pictures())[kind]);
  if (!media.ok) throw new Error(media.error);
  await media.value.save();
  const address = asResizable({ ...media.value.image!, alt: '' });
  const response = await createMediaDelivery(files)(new Request('http://localhost/'), address, {
    cacheControl: 'no-store',
  });
  expect(response?.headers.get('content-type')).toBe(mimeType);
  expect(`image/${(await sharp(await response!.arrayBuffer()).metadata()).format}`).toBe(mimeType);
});

it('draws an SVG as PNG for link previews, and offers none that it cannot draw', async () => {
  const preview = await served('a.svg', Buffer.from(SVG), previewAddressOf);
  expect(await sharp(preview).metadata()).toMatchObject({ format: 'png', width: 1200, height: 900, hasAlpha: false });
  expect(previewAddressOf({ url: 'https://example.com/a.svg', alt: '' })).toBeUndefined();
});
