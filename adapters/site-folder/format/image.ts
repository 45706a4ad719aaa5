import { z } from 'zod';
import type { Focus, Image } from '~/domain/media/image';
import { fail, ok, type Result } from '~/domain/shared/result';
import { formatOf, shorthand, usually } from './codecs';
import { text, wholeNumber } from './values';

export const MEDIA_FOLDER = 'media';

export function isMediaPath(address: string): boolean {
  return address.startsWith(`${MEDIA_FOLDER}/`);
}

/** A path in the site folder, which `media.ts` later exchanges for the library's address, or an address elsewhere. */
export function parseMediaAddress(written: string): Result<string, string> {
  if (/^https?:\/\/[^\s/\\]/i.test(written)) return ok(written);
  const path = written.replaceAll('\\', '/').replace(/^\.?\//, '');
  return isMediaPath(path) && !path.split('/').includes('..')
    ? ok(path)
    : fail(`"${written}" must be a path inside ${MEDIA_FOLDER}/, such as media/hall.jpg, or start with https://`);
}

export const mediaAddress = formatOf<string, string>(text, {
  decode(written, refuse) {
    const address = parseMediaAddress(written);
    return address.ok ? address.value : refuse(address.error);
  },
  encode: (address) => address,
});

export const focus = formatOf(
  text.regex(/^(?:100|\d\d?)% (?:100|\d\d?)%$/, {
    error: 'expected whole percent from the left and from the top, as in 30% 60%',
  }),
  {
    decode(written): Focus {
      const [x = 0, y = 0] = written.split(' ').map((part) => Number.parseInt(part, 10));
      return { x, y };
    },
    encode: ({ x, y }) => `${x}% ${y}%`,
  },
);

const writtenImage = z.strictObject({
  src: mediaAddress,
  alt: usually(text, ''),
  width: wholeNumber.optional(),
  height: wholeNumber.optional(),
  focus: focus.optional(),
});

export const image = formatOf(shorthand('src', writtenImage), {
  decode: ({ src, ...rest }): Image => ({ url: src, ...rest }),
  encode: ({ url, alt, width, height, focus: point }) => ({ src: url, alt, width, height, focus: point }),
});
