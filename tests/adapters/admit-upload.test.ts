import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { admitUpload } from '~/adapters/images/admit-upload';

const PLACE = 'GPSLatitude 47,5N';
const blank = (background = 'red') => sharp({ create: { width: 4, height: 2, channels: 3, background } });

async function admitted(name: string, ...parts: Uint8Array[]) {
  const outcome = await admitUpload(name, Buffer.concat(parts));
  if (!outcome.ok) throw new Error(outcome.error);
  return Buffer.from(outcome.value);
}

function chunk(type: string, data: string) {
  const body = Buffer.from(type + data, 'latin1');
  const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(body), whole.length - 4);
  return whole;
}

it('a PNG loses the metadata that follows its pixels', async () => {
  const png = await blank().png().toBuffer();
  const late = [chunk('eXIf', `MM\0*${PLACE}`), chunk('tEXt', `exif\0${PLACE}`)];
  expect(await admitted('a.png', png.subarray(0, -12), ...late, png.subarray(-12))).toEqual(png);
});

it('an animated PNG with metadata keeps its animation', async () => {
  const png = await blank().png().toBuffer();
  const [head, animation, rest] = [png.subarray(0, 33), chunk('acTL', '\0\0\0\x01\0\0\0\0'), png.subarray(33)];
  expect(await admitted('a.png', head, animation, chunk('tEXt', `Place\0${PLACE}`), rest)).toEqual(
    Buffer.concat([head, animation, rest]),
  );
});

it('a GIF loses its comments and XMP, and keeps its frames', async () => {
  const frames = await Promise.all(['red', 'blue'].map((colour) => blank(colour).png().toBuffer()));
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  const data = `${String.fromCodePoint(PLACE.length)}${PLACE}\0`;
  const metadata = Buffer.from(`!\xfe${data}!\xff\x0bXMP DataXMP${data}`, 'latin1');
  expect(await admitted('a.gif', gif.subarray(0, -1), metadata, gif.subarray(-1))).toEqual(gif);
});

it('an SVG loses its metadata, and that of a photo within it', async () => {
  const photo = await blank()
    .withExif({ IFD3: { GPSLatitude: '47/1 5/1 0/1' } })
    .jpeg()
    .toBuffer();
  const wrapped = photo.toString('base64').replaceAll(/.{76}/g, '$&&#10;');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"><metadata/><title>Zürich</title><metadata id="m">${PLACE}</metadata><image href="data:image/jpeg;base64,${wrapped}"/></svg>`;
  const [before, embedded = ''] = String(await admitted('a.svg', Buffer.from(svg))).split(/base64,|"\/><\/svg>/);
  expect(before).toMatch(/<title>Zürich<\/title><image/);
  const { exif, width } = await sharp(Buffer.from(embedded, 'base64')).metadata();
  expect({ exif, width }).toEqual({ exif: undefined, width: 4 });
});
