import { z } from 'zod';
import { optionalString, storedLanguage, strings } from '~/domain/sites/stored-sites';
import { storedBlocks, storedImage } from '../blocks/stored-blocks';
import { SYSTEM_VARIANTS, THEMES, type PageFacts, type PageHeading, type PageText } from './page';

const shared = z.looseObject({
  id: z.string(),
  siteId: z.string(),
  countries: strings,
  protection: z.discriminatedUnion('kind', [
    z.looseObject({ kind: z.literal('none') }),
    z.looseObject({ kind: z.literal('password'), hash: optionalString }),
    z.looseObject({ kind: z.literal('role'), role: z.string() }),
  ]),
  isBinned: z.literal(true).optional(),
  theme: z.enum(THEMES),
  hideSideButtons: z.boolean(),
  translationSourceLanguage: storedLanguage,
  translationTargetLanguages: z.array(storedLanguage),
});

export const storedFacts: z.ZodType<PageFacts> = z.discriminatedUnion('kind', [
  shared.extend({ kind: z.literal('content'), pageType: z.enum(['Content', 'Home']), parentId: optionalString }),
  shared.extend({
    kind: z.literal('story'),
    publicationDate: z.string(),
    categorySlug: optionalString,
    contactIds: strings,
    productSlugs: strings,
  }),
  shared.extend({ kind: z.literal('mediaRelease'), publicationDate: z.string(), adhoc: z.boolean() }),
  shared.extend({ kind: z.literal('system'), variant: z.enum(SYSTEM_VARIANTS) }),
]);

const heading = z.looseObject({
  title: z.string(),
  slug: z.string(),
  description: optionalString,
  image: storedImage.optional(),
});

export const storedHeading: z.ZodType<PageHeading> = heading;
export const storedText: z.ZodType<PageText> = heading.extend({ blocks: storedBlocks });
