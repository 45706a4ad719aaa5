import type { ResultOf } from 'gql.tada';
import type { PageKind, PageSummary, Protection, Stage } from '~/domain/content/pages/page';
import { inLanguage } from '~/domain/shared/language';
import type { Hygraph } from './hygraph';
import { toImage } from './images';
import { pagesQuery } from './pages-query';
import { filled, toPublicationDate, toTimestamp } from './scalars';

type WirePages = ResultOf<typeof pagesQuery>;
type WireContentPage = WirePages['contentPages'][number];
type WirePage = Omit<WirePages['systemPages'][number], 'variant'>;

const SYSTEM_VARIANTS = { Error: 'error', Stories: 'stories', MediaReleases: 'media-releases' } as const;

export async function readPages(hygraph: Hygraph, stage: Stage): Promise<PageSummary[]> {
  const { read, locales } = hygraph;
  const pages = await read(pagesQuery, { stage }, locales.every);
  const idsInStage = new Set(pages.contentPages.map(({ id }) => id));

  return [
    ...pages.contentPages.map((page) =>
      toSummary(hygraph, page, {
        kind: 'content',
        pageType: page.pageType ?? 'Content',
        parentId: parentIdOf(page, idsInStage),
      }),
    ),
    ...pages.stories.map((page) =>
      toSummary(hygraph, page, {
        kind: 'story',
        publicationDate: toPublicationDate(page.publicationDate),
        categorySlug: page.category?.slug,
        contactIds: page.storyContacts.map(({ id }) => id),
        productSlugs: page.productSlugs,
      }),
    ),
    ...pages.mediaReleases.map((page) =>
      toSummary(hygraph, page, {
        kind: 'mediaRelease',
        publicationDate: toPublicationDate(page.publicationDate),
        adhoc: page.adhoc ?? false,
      }),
    ),
    ...pages.systemPages.map((page) =>
      toSummary(hygraph, page, { kind: 'system', variant: SYSTEM_VARIANTS[page.variant] }),
    ),
  ]
    .filter((summary) => summary !== undefined)
    .toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

/**
 * An unpublished parent comes as null. Taken at its word, that would lift the page to the top level and out of
 * its parent's protection, so the draft is asked who the parent is.
 */
function parentIdOf(
  { parent, documentInStages }: WireContentPage,
  idsInStage: ReadonlySet<string>,
): string | undefined {
  if (parent) return parent.id;
  const draftParent = documentInStages.find(({ stage }) => stage === 'DRAFT')?.parent;
  return draftParent && !idsInStage.has(draftParent.id) ? draftParent.id : undefined;
}

function toSummary({ locales, logger }: Hygraph, page: WirePage, kind: PageKind): PageSummary | undefined {
  const { id, options, translation, documentInStages: stages } = page;
  if (!options.site) {
    logger.warn('Skipped a page whose site is missing or not published', { id });
    return undefined;
  }
  const images = locales.byLanguage(page.teaserImage?.localizations ?? [], (image) => toImage(image, logger));
  return {
    ...kind,
    id,
    siteId: options.site.id,
    countries: options.countries,
    protection: toProtection(options),
    theme: options.theme ?? 'Default',
    hideSideButtons: options.hideSideButtons ?? false,
    translationSourceLanguage: translation?.sourceLanguage ?? locales.fallbackLanguage,
    translationTargetLanguages: translation?.targetLanguages.map(({ language }) => language) ?? [],
    headings: locales.byLanguage(page.localizations, ({ title, slug, leadText }, language) => ({
      title,
      slug,
      description: filled(leadText),
      image: inLanguage(images, { ...locales, language }),
    })),
    isPublished: stages.length === 0 || stages.some(({ stage }) => stage === 'PUBLISHED'),
    updatedAt: toTimestamp(page.updatedAt),
  };
}

/** A role left blank, or a kind that is not known here, locks everyone out. */
function toProtection({ protection, role }: WirePage['options']): Protection {
  if (protection === null || protection === 'None') return { kind: 'none' };
  return protection === 'Password' ? { kind: 'password' } : { kind: 'role', role: role ?? '' };
}
