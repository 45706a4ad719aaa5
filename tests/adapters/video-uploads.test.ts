import { expect, it } from 'vitest';
import { admitUpload } from '~/adapters/images/admit-upload';
import { box, element, matroska, PLACE } from './video-samples';

const free = (like: Buffer) => box('free', Buffer.alloc(like.length - 8));
const tags = [box('udta', box('©xyz', PLACE)), box('meta', box('ilst', PLACE)), box('uuid', 'x'.repeat(16), PLACE)];
const longFrames = Buffer.from('\0\0\0\u0001mdat\0\0\0\0\0\0\0\u0014udta');
const videoWith = ([user, meta, xmp]: Buffer[]) =>
  Buffer.concat([
    box('ftyp', 'isom\0\0\0\0isommp42'),
    longFrames,
    box('moov', box('trak', box('tkhd', 'size'), user), user, meta),
    xmp,
  ]);

it('blanks the place where a phone filmed, and moves no other byte', async () => {
  expect(await admitUpload('line.mp4', videoWith(tags))).toEqual({ ok: true, value: videoWith(tags.map(free)) });
});

it('refuses a video that is cut short', async () => {
  expect(await admitUpload('line.mp4', videoWith(tags).subarray(0, 70))).toEqual({ ok: false, error: 'damaged' });
});

it('takes a video with bytes after its last box', async () => {
  const withTrailer = (video: Buffer) => Buffer.concat([video, Buffer.from('a trailer of the camera')]);
  expect(await admitUpload('line.mp4', withTrailer(videoWith(tags)))).toEqual({
    ok: true,
    value: withTrailer(videoWith(tags.map(free))),
  });
});

it.each(['M4V ', '3gp4'])('takes an MP4 that its maker branded "%s"', async (brand) => {
  const branded = (video: Buffer) => video.fill(brand, 8, 12);
  expect(await admitUpload('line.mp4', branded(videoWith(tags)))).toEqual({
    ok: true,
    value: branded(videoWith(tags.map(free))),
  });
});

it("voids a WebM's tags, titles and attachments, and moves no other byte", async () => {
  const voided = ({ length }: Buffer) => {
    const head = length > 9 ? [0xec, 1, 0, 0, 0, 0, 0, 0, length - 9] : [0xec, 0x80 + length - 2];
    return Buffer.concat([Buffer.from(head)], length);
  };
  expect(await admitUpload('line.webm', matroska('webm'))).toEqual({ ok: true, value: matroska('webm', voided) });
});

it('refuses a WebM that is cut short', async () => {
  const video = Buffer.concat([
    element('1a45dfa3', element('4282', 'webm')),
    element('18538067', element('1f43b675', element('a3', 'frames'))),
  ]);
  expect(await admitUpload('line.webm', video)).toEqual({ ok: true, value: video });
  expect(await admitUpload('line.webm', video.subarray(0, -1))).toEqual({ ok: false, error: 'damaged' });
});
