import { z } from 'zod';
import { SYSTEM_VARIANTS, type PageFacts, type PageKind, type Protection } from '~/domain/content/pages/page';
import type { Language } from '~/domain/shared/language';
import { memoizeByKey } from '~/domain/shared/memoize';
import { formatOf, optionalList, usually, type Format } from './codecs';
import { image } from './image';
import { countries, date, flag, id, language, optionalText, slug, text, theme } from './values';

/** A page's id and site come from the place of its folder. */
export type WrittenFacts = PageKind & Omit<PageFacts, keyof PageKind | 'id' | 'siteId'>;
type FactsOf<Kind> = Extract<WrittenFacts, { kind: Kind }>;

export const frontMatter = z.strictObject({
  title: text,
  slug: slug.optional(),
  description: optionalText,
  image: image.optional(),
});

const protection = formatOf(
  z.union([z.enum(['none', 'password']), z.strictObject({ role: text }), z.strictObject({ passwordHash: text })], {
    error: 'expected password, or { role: ROLE }',
  }),
  {
    decode(written): Protection {
      if (typeof written === 'string') return { kind: written };
      return 'role' in written ? { kind: 'role', ...written } : { kind: 'password', hash: written.passwordHash };
    },
    encode(value) {
      if (value.kind === 'role') return { role: value.role };
      return value.kind === 'password' && value.hash !== undefined ? { passwordHash: value.hash } : value.kind;
    },
  },
);

const everyPage = z.strictObject({
  countries,
  protection: usually(protection, { kind: 'none' }),
  theme,
  hideSideButtons: flag,
  binned: flag,
  sourceLanguage: language,
  targetLanguages: optionalList(language),
});
type SharedKeys = z.output<typeof everyPage>;

function sharedFacts({ sourceLanguage, targetLanguages, binned, ...rest }: SharedKeys): Omit<WrittenFacts, 'kind'> {
  return {
    ...rest,
    ...(binned && { isBinned: true }),
    translationSourceLanguage: sourceLanguage,
    translationTargetLanguages: targetLanguages,
  };
}

function sharedKeysOf(facts: WrittenFacts): SharedKeys {
  return {
    countries: facts.countries,
    protection: facts.protection,
    theme: facts.theme,
    hideSideButtons: facts.hideSideButtons,
    binned: facts.isBinned === true,
    sourceLanguage: facts.translationSourceLanguage,
    targetLanguages: facts.translationTargetLanguages,
  };
}

const pageType = usually(z.enum(['content', 'home', ...SYSTEM_VARIANTS]), 'content');

export const factsFormats = memoizeByKey(
  (fallbackLanguage: Language): Readonly<Record<PageKind['kind'], Format<WrittenFacts>>> => {
    const sharedKeys = everyPage.extend({ sourceLanguage: usually(language, fallbackLanguage) });

    const page = formatOf(sharedKeys.extend({ parent: id.optional(), type: pageType }), {
      decode({ type, parent, ...shared }, refuse): FactsOf<'content' | 'system'> {
        if (parent !== undefined && type !== 'content') return refuse(`a page of type ${type} cannot have a parent`);
        return type === 'content' || type === 'home'
          ? {
              ...sharedFacts(shared),
              kind: 'content',
              pageType: type === 'home' ? 'Home' : 'Content',
              parentId: parent,
            }
          : { ...sharedFacts(shared), kind: 'system', variant: type };
      },
      encode(facts) {
        if (facts.kind === 'system') return { ...sharedKeysOf(facts), type: facts.variant };
        const type = facts.pageType === 'Home' ? ('home' as const) : ('content' as const);
        return { ...sharedKeysOf(facts), type, parent: facts.parentId };
      },
    });

    const story = formatOf(
      sharedKeys.extend({ date, category: slug.optional(), contacts: optionalList(id), products: optionalList(slug) }),
      {
        decode: ({ date: publicationDate, category, contacts, products, ...shared }): FactsOf<'story'> => ({
          ...sharedFacts(shared),
          kind: 'story',
          publicationDate,
          categorySlug: category,
          contactIds: contacts,
          productSlugs: products,
        }),
        encode: (facts) => ({
          ...sharedKeysOf(facts),
          date: facts.publicationDate,
          category: facts.categorySlug,
          contacts: facts.contactIds,
          products: facts.productSlugs,
        }),
      },
    );

    const release = formatOf(sharedKeys.extend({ date, adhoc: flag }), {
      decode: ({ date: publicationDate, adhoc, ...shared }): FactsOf<'mediaRelease'> => ({
        ...sharedFacts(shared),
        kind: 'mediaRelease',
        publicationDate,
        adhoc,
      }),
      encode: (facts) => ({ ...sharedKeysOf(facts), date: facts.publicationDate, adhoc: facts.adhoc }),
    });

    return {
      content: page,
      system: page,
      story,
      mediaRelease: release,
    };
  },
);
