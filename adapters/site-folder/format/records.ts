import { z } from 'zod';
import type { SystemRedirect } from '~/domain/content/content-port';
import type { DownloadFile } from '~/domain/content/files/download-file';
import type { NewsItem, StoryCategory, StoryContact } from '~/domain/content/newsroom';
import { isLocalPath } from '~/domain/sites/addresses/link';
import { comparableAddress, partsOfAddress } from '~/domain/sites/addresses/old-address';
import { formatOf, type Format } from './codecs';
import { image, isMediaPath, mediaAddress } from './image';
import { link } from './link';
import { date, flag, id, optionalText, slug, text, yesOrNo } from './values';

export const storyCategory: Format<StoryCategory> = z.strictObject({ slug, name: text });

export const storyContact = formatOf(
  z.strictObject({
    id,
    slug: slug.optional(),
    name: text,
    role: optionalText,
    biography: optionalText,
    email: optionalText,
    phone: optionalText,
    image: image.optional(),
  }),
  {
    decode: (contact): StoryContact => ({ ...contact, slug: contact.slug ?? contact.id }),
    encode: (contact) => ({ ...contact, slug: contact.slug === contact.id ? undefined : contact.slug }),
  },
);

export const newsItem = formatOf(
  z.strictObject({ id, date, title: text, text, link: link.optional(), image: image.optional() }),
  {
    decode: ({ date: publicationDate, ...rest }): NewsItem => ({ ...rest, publicationDate }),
    encode: ({ publicationDate, ...rest }) => ({ ...rest, date: publicationDate }),
  },
);

const localFile = mediaAddress.refine(isMediaPath, { error: 'expected a path inside media/' });

/** The media library later fills in what only the file itself can tell. */
export const download = formatOf(
  z.strictObject({
    slug,
    name: text,
    file: localFile,
    protectedBy: id.optional(),
    gated: flag,
    withheld: yesOrNo.optional(),
  }),
  {
    decode: ({ file, ...rest }): Omit<DownloadFile, 'language'> => ({
      ...rest,
      url: file,
      fileName: '',
      mimeType: '',
      size: 0,
    }),
    encode: (file) => ({
      slug: file.slug,
      name: file.name,
      file: file.url,
      protectedBy: file.protectedBy,
      gated: file.gated,
      withheld: file.withheld,
    }),
  },
);

const previousPath = formatOf<string, string>(text, {
  decode: (written, refuse) =>
    isLocalPath(written) && !written.includes('#')
      ? comparableAddress(written)
      : refuse(`expected a path that starts with / and has no fragment, not "${written}"`),
  encode(stored) {
    const { path, query } = partsOfAddress(stored);
    return path.replaceAll(/[%?#]|\s$/g, encodeURIComponent) + query;
  },
});

export const redirect = formatOf(z.strictObject({ from: previousPath, to: link }), {
  decode: ({ from, to }): SystemRedirect => ({ previousUrl: from, target: to }),
  encode: ({ previousUrl, target }) => ({ from: previousUrl, to: target }),
});
