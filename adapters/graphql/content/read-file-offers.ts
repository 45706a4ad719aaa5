import { accessFrom, type FileAccess, type FileOffer } from '~/domain/content/files/file-offers';
import { TOKEN_SLUG } from '~/domain/content/pages/page';
import { buildPageTree } from '~/domain/content/pages/page-tree';
import { graphql } from './graphql';
import type { Hygraph } from './hygraph';
import { readPages } from './read-pages';

const offerFragment = graphql(`
  fragment Offer on Entity {
    __typename
    ... on DownloadsBlock {
      files(first: 100, skip: $filesSkip) {
        slug
      }
    }
    ... on FormBlock {
      form
      file {
        slug
      }
    }
  }
`);

const fileOffersQuery = graphql(
  `
    query fileOffersQuery(
      $contentPagesSkip: Int = 0
      $storiesSkip: Int = 0
      $mediaReleasesSkip: Int = 0
      $systemPagesSkip: Int = 0
      $blocksSkip: Int = 0
      $filesSkip: Int = 0
    ) {
      contentPages(stage: PUBLISHED, first: 100, skip: $contentPagesSkip) {
        id
        blocks(first: 100, skip: $blocksSkip) {
          ...Offer
        }
      }
      stories(stage: PUBLISHED, first: 100, skip: $storiesSkip) {
        id
        blocks(first: 100, skip: $blocksSkip) {
          ...Offer
        }
      }
      mediaReleases(stage: PUBLISHED, first: 100, skip: $mediaReleasesSkip) {
        id
        blocks(first: 100, skip: $blocksSkip) {
          ...Offer
        }
      }
      systemPages(stage: PUBLISHED, first: 100, skip: $systemPagesSkip) {
        id
        blocks(first: 100, skip: $blocksSkip) {
          ...Offer
        }
      }
    }
  `,
  [offerFragment],
);

/** The access that follows from the published pages. Nothing for a file that is neither offered nor open anyway. */
export type ImpliedAccess = (slug: string, isOpenAnyway: boolean) => FileAccess | undefined;

export async function readImpliedAccess(hygraph: Hygraph): Promise<ImpliedAccess> {
  const summaries = await readPages(hygraph, 'PUBLISHED');
  const lists = await hygraph.read(fileOffersQuery, {}, hygraph.locales.every);
  const pages = new Map(summaries.map((page) => [page.id, page]));
  const offers = new Map<string, FileOffer[]>();

  for (const { id, blocks } of Object.values(lists).flat()) {
    const page = pages.get(id);
    if (!page) continue;
    const add = (slug: string, isGated: boolean): unknown =>
      offers.set(slug, [...(offers.get(slug) ?? []), { page, stage: 'PUBLISHED', isGated }]);
    for (const block of blocks) {
      if (block.__typename === 'DownloadsBlock') for (const { slug } of block.files) add(slug, false);
      if (block.__typename === 'FormBlock' && block.form.trim() === 'whitepaper' && block.file)
        add(block.file.slug, true);
    }
  }

  const tree = buildPageTree(
    summaries,
    Object.fromEntries(summaries.map(({ siteId }) => [siteId, TOKEN_SLUG])),
    hygraph.locales.fallbackLanguage,
  );
  return (slug, isOpenAnyway) =>
    isOpenAnyway || offers.has(slug) ? accessFrom(offers.get(slug) ?? [], tree, isOpenAnyway) : undefined;
}
