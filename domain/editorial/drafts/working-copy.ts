import { z } from 'zod';
import type { BlockType } from '../../content/blocks/blocks';
import { BLOCK_FIELDS } from '../../content/blocks/declarations';
import { ID_SHAPE, THEMES, type PageFacts } from '../../content/pages/page';
import { isHomePage } from '../../content/pages/page-tree';
import { storedFacts, storedText } from '../../content/pages/stored-pages';
import type { Edition } from '../edition';
import type { EditorField, EditorFields, Values } from '../fields/editor-fields';

export type WorkingBlock = Values & { readonly id: string; readonly type: BlockType };

/** One language of a page as its form holds it. Any part may be unfinished. */
export interface WorkingCopy {
  readonly heading: Values;
  /** What the languages share. */
  readonly settings: Values;
  readonly blocks: readonly WorkingBlock[];
}

export const BLOCK_TYPES = Object.keys(BLOCK_FIELDS) as BlockType[];

const values = z.record(z.string(), z.unknown());

export const workingCopy: z.ZodType<WorkingCopy> = z.object({
  heading: values,
  settings: values,
  blocks: z
    .array(z.looseObject({ id: z.string().regex(ID_SHAPE), type: z.enum(BLOCK_TYPES) }))
    .refine((blocks) => new Set(blocks.map(({ id }) => id)).size === blocks.length),
});

/** What decides which fields a page has. */
export type PageShape = PageFacts['kind'] | 'home';

export function shapeOf(facts: PageFacts): PageShape {
  return isHomePage(facts) ? 'home' : facts.kind;
}

export function headingFields(shape: PageShape): EditorFields {
  return {
    title: { kind: 'line' },
    ...(shape !== 'home' && shape !== 'system' && { slug: { kind: 'slug' } }),
    description: { kind: 'paragraph', isOptional: true, name: 'searchText' },
    image: { kind: 'picture', isOptional: true, name: 'shareImage' },
  };
}

const publicationDate: EditorField = { kind: 'date' };

const OWN_SETTINGS: Readonly<Record<PageShape, EditorFields>> = {
  home: {},
  system: {},
  content: { parentId: { kind: 'pick', source: 'page', isOptional: true } },
  mediaRelease: { publicationDate, adhoc: { kind: 'flag' } },
  story: {
    publicationDate,
    categorySlug: { kind: 'select', source: 'category', isOptional: true },
    contactIds: { kind: 'ticks', source: 'contact' },
    productSlugs: { kind: 'list', itemName: 'product', of: { kind: 'pick', source: 'product' } },
  },
};

export function settingsFields(shape: PageShape): EditorFields {
  return {
    ...OWN_SETTINGS[shape],
    protection: { kind: 'protection' },
    countries: { kind: 'ticks', source: 'country' },
    theme: { kind: 'choice', options: THEMES },
    hideSideButtons: { kind: 'flag' },
    translationSourceLanguage: { kind: 'select', source: 'language' },
    translationTargetLanguages: { kind: 'ticks', source: 'language' },
  };
}

export function partOf(whole: object, fields: EditorFields): Values {
  return Object.fromEntries(Object.entries(whole).filter(([key, value]) => key in fields && value !== undefined));
}

export function copyOf({ facts, text }: Edition): WorkingCopy {
  const shape = shapeOf(facts);
  return {
    heading: partOf(text, headingFields(shape)),
    settings: partOf(facts, settingsFields(shape)),
    blocks: text.blocks,
  };
}

/** For a copy whose every part has been read and found finished. */
export function editionFrom({ heading, settings, blocks }: WorkingCopy, { facts, text }: Edition): Edition {
  const shape = shapeOf(facts);
  const rest = (whole: object, fields: EditorFields): Values =>
    Object.fromEntries(Object.entries(whole).filter(([key]) => !(key in fields)));
  return {
    facts: storedFacts.parse({ ...rest(facts, settingsFields(shape)), ...settings }),
    text: storedText.parse({ ...rest(text, headingFields(shape)), ...heading, blocks }),
  };
}
