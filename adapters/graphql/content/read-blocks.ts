import type { ResultOf } from 'gql.tada';
import type { Block } from '~/domain/content/blocks';
import type { Stage } from '~/domain/content/page';
import type { Language } from '~/domain/shared/language';
import { blockFragment } from './block-fragment';
import { graphql } from './graphql';
import type { Hygraph } from './hygraph';
import { imageFragment } from './images';
import { toBlock, type WireBlock } from './to-block';

const pageByIdQuery = graphql(
  `
    query pageByIdQuery(
      $id: ID!
      $stage: Stage!
      $everyLocale: [Locale!]
      $blocksSkip: Int = 0
      $linksSkip: Int = 0
      $teasersSkip: Int = 0
      $figuresSkip: Int = 0
      $itemsSkip: Int = 0
      $filesSkip: Int = 0
      $rowsSkip: Int = 0
      $referencesSkip: Int = 0
    ) {
      contentPage(where: { id: $id }, stage: $stage) {
        locale
        teaserImage {
          ...Image
        }
        blocks(first: 100, skip: $blocksSkip) {
          ...Block
        }
      }
      story(where: { id: $id }, stage: $stage) {
        locale
        teaserImage {
          ...Image
        }
        blocks(first: 100, skip: $blocksSkip) {
          ...Block
        }
      }
      mediaRelease(where: { id: $id }, stage: $stage) {
        locale
        teaserImage {
          ...Image
        }
        blocks(first: 100, skip: $blocksSkip) {
          ...Block
        }
      }
      systemPage(where: { id: $id }, stage: $stage) {
        locale
        teaserImage {
          ...Image
        }
        blocks(first: 100, skip: $blocksSkip) {
          ...Block
        }
      }
    }
  `,
  [blockFragment, imageFragment],
);

type WirePage = NonNullable<ResultOf<typeof pageByIdQuery>['contentPage']>;

/** Nothing if the page lacks that very language. */
export async function readWirePage(
  { read, locales }: Hygraph,
  id: string,
  language: Language,
  stage: Stage,
): Promise<WirePage | undefined> {
  const found = await read(pageByIdQuery, { id, stage, everyLocale: locales.every }, locales.preferring(language));
  const page = found.contentPage ?? found.story ?? found.mediaRelease ?? found.systemPage;
  return page && locales.languageOf(page.locale) === language ? page : undefined;
}

export async function readBlocks(
  hygraph: Hygraph,
  id: string,
  language: Language,
  stage: Stage,
): Promise<Block[] | undefined> {
  const page = await readWirePage(hygraph, id, language, stage);
  return page?.blocks.flatMap((block: WireBlock) => toBlock(block, hygraph.logger) ?? []);
}
