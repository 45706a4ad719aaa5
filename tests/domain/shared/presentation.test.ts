import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { downloadLinkOf, type DownloadFile } from '~/domain/content/files/download-file';
import { parseImageVariant, pictureOf } from '~/domain/media/image';
import { videoSourceOf } from '~/domain/media/video';
import {
  conventionsOf,
  dayOf,
  formatDate,
  formatDateTime,
  formatFileSize,
  formatNumber,
} from '~/domain/shared/conventions';
import { LANGUAGES } from '~/domain/shared/language';

describe('conventions', () => {
  it('write a date as Intl does, in every language', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...LANGUAGES),
        fc.date({ min: new Date('1990-01-01'), max: new Date('2090-01-01'), noInvalidDate: true }),
        (language, date) => {
          const intl = new Intl.DateTimeFormat([language, 'en-GB'], {
            calendar: 'gregory',
            numberingSystem: 'latn',
            dateStyle: 'long',
            timeZone: 'Asia/Tokyo',
          }).formatToParts(date);
          expect(formatDate(date.toISOString(), conventionsOf(language, language, 'Asia/Tokyo'))).toBe(
            intl.map(({ type, value }) => (type === 'day' ? Number(value) : value)).join(''),
          );
        },
      ),
    );
  });

  it('write numbers, sizes and times', () => {
    const swiss = conventionsOf('de', 'de-CH', 'Europe/Zurich');
    expect(formatNumber(-5_133_333.5, swiss)).toMatch(/^-5['’]133['’]333\.5$/);
    expect(formatNumber(0.1 + 0.25, conventionsOf('fr', 'fr-FR', 'UTC'))).toBe('0,35');
    expect([0, 2048, 1_572_864].map((size) => formatFileSize(size, swiss))).toEqual(['0 B', '2 KB', '1.5 MB']);
    expect(formatDateTime('2026-06-30T22:05:00.000Z', swiss)).toBe('1. Juli 2026, 00:05');
    expect(formatDateTime('2026-06-30T22:05:00.000Z', conventionsOf('ja', 'ja', 'UTC'))).toBe('2026年6月30日 22:05');
  });

  it.each([
    ['2025-12-31T23:30:00.000Z', 'Europe/Zurich', '2026-01-01'],
    ['2026-03-01T05:00:00.000Z', 'America/Chicago', '2026-02-28'],
    ['2026-03-14', 'America/Chicago', '2026-03-14'],
  ])('give the day of %s in %s', (instant, timeZone, day) => {
    expect(dayOf(instant, timeZone)).toBe(day);
  });

  it('keep a bare date on its day in any time zone', () => {
    expect(formatDate('2026-03-14', conventionsOf('en-GB', 'en', 'America/Los_Angeles'))).toBe('14 March 2026');
  });
});

describe('pictures', () => {
  const image = { url: '/a.jpg', alt: '', width: 1600, height: 1000, resizeUrl: '{width}x{height}-{fit}.{format}' };

  it('have dimensions, and offer only sizes that the server makes and the original can fill', () => {
    const { srcSet, ...picture } = pictureOf(image, 'asideVideo');
    expect(picture).toEqual({ src: '960x540-crop.webp', width: 960, height: 540 });
    expect(srcSet!.split(', ').map((entry) => parseImageVariant(entry.split(' ')[0]!)?.width)).toEqual([
      320, 480, 720, 960, 1440,
    ]);
    expect(pictureOf(image, 'inline')).toMatchObject({ width: 780, height: 488 });
    expect(['961x540-crop.webp', '960x540-crop.gif'].map(parseImageVariant)).toEqual([undefined, undefined]);
  });

  it('are left as they are where the source cannot resize', () => {
    expect(pictureOf({ url: '/a.svg', alt: '' }, 'gallery')).toEqual({ src: '/a.svg', width: 480, height: 480 });
  });
});

it('a download link names its language and forces anything but a PDF', () => {
  const file = { slug: 'a b', language: 'en', fileName: 'a.PDF', name: 'A', size: 1 } as DownloadFile;
  expect(
    [
      downloadLinkOf(file, 'en'),
      downloadLinkOf(file, 'en', 'download'),
      downloadLinkOf({ ...file, language: 'de', fileName: 'a.zip' }, 'en'),
    ].map(({ url }) => url),
  ).toEqual(['/file/a%20b', '/file/a%20b?dl=true', '/file/a%20b?l=de&dl=true']);
});

it('a video is a known player, a file, or nothing', () => {
  expect(videoSourceOf('https://youtu.be/abc_1')).toMatchObject({
    playerUrl: 'https://www.youtube-nocookie.com/embed/abc_1?autoplay=1',
  });
  expect([videoSourceOf('/media/x/a.webm'), videoSourceOf('javascript:alert(1)')]).toEqual([
    { kind: 'file' },
    undefined,
  ]);
});
