import { z } from 'zod';
import { optionalString, storedLanguage, storedLink } from '~/domain/sites/stored-sites';
import { storedImage } from './blocks/stored-blocks';
import type { SystemRedirect } from './content-port';
import type { DownloadFile } from './files/download-file';
import type { NewsItem, StoryCategory, StoryContact } from './newsroom';

export const storedRedirect: z.ZodType<SystemRedirect> = z.looseObject({ previousUrl: z.string(), target: storedLink });

export const storedFile: z.ZodType<DownloadFile> = z.looseObject({
  url: z.string(),
  fileName: z.string(),
  mimeType: z.string(),
  size: z.number(),
  slug: z.string(),
  language: storedLanguage,
  name: z.string(),
  protectedBy: optionalString,
  gated: z.boolean(),
  draftOnly: z.literal(true).optional(),
  publicFrom: optionalString,
  withheld: z.boolean().optional(),
  siteIds: z.array(z.string()).optional(),
});

export const storedStoryCategory: z.ZodType<StoryCategory> = z.looseObject({ slug: z.string(), name: z.string() });

export const storedStoryContact: z.ZodType<StoryContact> = z.looseObject({
  id: z.string(),
  slug: z.string(),
  name: z.string(),
  role: optionalString,
  biography: optionalString,
  email: optionalString,
  phone: optionalString,
  image: storedImage.optional(),
});

export const storedNewsItem: z.ZodType<NewsItem> = z.looseObject({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  publicationDate: z.string(),
  link: storedLink.optional(),
  image: storedImage.optional(),
});
