import sharp from 'sharp';
import { expect, it } from 'vitest';
import { imageOf, type MediaItem } from '~/domain/media/media-items';
import { fail } from '~/domain/shared/result';
import { SVG } from '../../adapters/site-folder/small-site';
import { PUBLISHER, UNCHANGED, valueOf, VISITOR, withBlocks, withSettings, WRITER, writingDesk } from './writing-desk';

const ABOUT = 'page-about';
const showing = (item: MediaItem) =>
  withBlocks({ type: 'hero', id: 'h', layout: 'cover', title: 'Hall', links: [], image: imageOf(item, 'en') });
const blank = () => sharp({ create: { width: 40, height: 20, channels: 3, background: 'red' } });

it.each(['jpeg', 'png', 'webp', 'avif'] as const)('a %s photo loses its location and stays upright', async (format) => {
  const desk = await writingDesk();
  const taken = await blank()
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitude: '47/1 5/1 0/1' } })
    .toFormat(format)
    .toBuffer();
  expect((await sharp(taken).metadata()).exif).toBeDefined();
  const { url } = await desk.upload(`IMG_1.${format.toUpperCase()}`, taken);
  const { exif, width, height } = await sharp((await desk.ports.mediaLibrary.read(url))!.bytes).metadata();
  expect({ exif, width, height }).toEqual({ exif: undefined, width: 20, height: 40 });
});

it('an unfit upload is refused with its cause', async () => {
  const { ports } = await writingDesk();
  const png = await blank().png().toBuffer();
  const refusalOf = async (name: string, bytes: Uint8Array) =>
    (await ports.mediaUploads.upload(WRITER, name, bytes)).error;
  expect([
    await refusalOf('a.heic', png),
    await refusalOf('a.png', new Uint8Array()),
    await refusalOf('a.png', png.subarray(0, 70)),
    await refusalOf('a.pdf', png),
    await refusalOf('a.mp4', new Uint8Array(50 * 2 ** 20 + 1)),
  ]).toEqual(['wrongKind', 'empty', 'damaged', 'damaged', 'tooLarge']);
});

it('a picture is public only while an open page shows it', async () => {
  const desk = await writingDesk();
  const item = await desk.upload('hall.svg', SVG);
  const audience = async () => valueOf(await desk.editing.media.details(WRITER, item.url)).audience;
  await desk.type(ABOUT, showing(item));
  expect(await audience()).toBe('staff');
  await desk.act('publish', ABOUT, 'en');
  expect(await audience()).toBe('everyone');
  await desk.type(
    ABOUT,
    withSettings({
      protection: { kind: 'password', hash: valueOf(await desk.editing.drafts.hashPassword(WRITER, 'sesame')) },
    }),
  );
  await desk.act('publish', ABOUT, 'en');
  expect(await audience()).toBe('admitted');
  expect(await desk.roundTrip()).toEqual(UNCHANGED);
});

it("a writer's description reaches drafts, and a publisher's replacement the site", async () => {
  const desk = await writingDesk();
  const { media } = desk.editing;
  const [old, next] = [await desk.upload('old.svg', SVG), await desk.upload('new.svg', SVG.replace('40', '50'))];
  await desk.type(ABOUT, showing(old));
  await desk.act('publish', ABOUT, 'en');
  const images = async () => {
    const { draft, published } = (await desk.ports.publishingStore.page(ABOUT))!;
    return [draft, published!].map(({ texts }) => Reflect.get(texts.en!.blocks[0]!, 'image'));
  };

  const { version } = valueOf(await media.details(WRITER, old.url));
  valueOf(await media.describe(WRITER, old.url, version, { alt: { en: 'The hall' }, focus: { x: 10, y: 20 } }));
  expect(await images()).toMatchObject([{ alt: 'The hall', focus: { x: 10, y: 20 } }, { alt: '' }]);
  expect(await desk.roundTrip()).toEqual(UNCHANGED);

  expect(await media.replace(WRITER, old.url, next.url)).toEqual(fail('forbidden'));
  const described = valueOf(await media.details(PUBLISHER, old.url)).version;
  expect(await media.remove(PUBLISHER, old.url, described)).toEqual(fail('in-use'));
  valueOf(await media.replace(PUBLISHER, old.url, next.url));
  expect(await images()).toMatchObject([{ url: next.url, alt: 'The hall' }, { url: next.url }]);
  expect([await desk.ports.isPublicMedia(old.url), await desk.ports.isPublicMedia(next.url)]).toEqual([false, true]);
  expect(await media.remove(PUBLISHER, old.url, version)).toEqual(fail('conflict'));
  expect((await media.remove(PUBLISHER, old.url, described)).ok).toBe(true);
});

it('a document is for staff until a published page offers it', async () => {
  const desk = await writingDesk();
  const slug = valueOf(
    await desk.editing.media.offer(WRITER, (await desk.upload('Price list.pdf', '%PDF-1.4\n')).url, 'en'),
  );
  const isOpen = async () =>
    (await desk.ports.pageFiles.download(slug, 'en', await desk.visit(), VISITOR)) !== undefined;
  expect(await isOpen()).toBe(false);
  await desk.type(ABOUT, withBlocks({ type: 'downloads', id: 'd', fileSlugs: [slug] }));
  expect(await isOpen()).toBe(false);
  await desk.act('publish', ABOUT, 'en');
  expect(await isOpen()).toBe(true);
  expect(await desk.roundTrip()).toEqual(UNCHANGED);
});
