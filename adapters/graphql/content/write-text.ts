import type { PageSummary, PageText } from '~/domain/content/page';
import { ConfigurationError } from '~/domain/shared/faults';
import { FALLBACK_LANGUAGE, type Language } from '~/domain/shared/language';
import type { Hygraph } from './hygraph';
import { withinSizeLimit, type PageUpdate } from './page-mutations';
import { readWirePage } from './read-blocks';
import { toBlock, type WireBlock } from './to-block';
import { blockInput, componentOf, connectAsset, type Entries } from './write-blocks';

type LocalizedUpdate = Pick<PageUpdate, 'title' | 'slug' | 'leadText' | 'teaserImage' | 'blocks'>;

/**
 * The updates that replace a language's draft. Hygraph has no transaction across mutations, so the old blocks go last:
 * a failure in between leaves blocks twice, never none. Blocks that the site cannot show are left alone.
 */
export async function textUpdates(
  hygraph: Hygraph,
  page: PageSummary,
  language: Language,
  text: PageText,
  pageKinds: Entries['pageKinds'],
): Promise<PageUpdate[]> {
  const [locale] = hygraph.locales.preferring(language);
  if (locale === undefined || hygraph.locales.languageOf(locale) !== language) {
    throw new ConfigurationError(`HYGRAPH_LOCALES names no locale for the target language ${language}.`);
  }
  const source = await readWirePage(hygraph, page.id, page.translationSourceLanguage, 'DRAFT');
  const before = await readWirePage(hygraph, page.id, language, 'DRAFT');
  const entries = { assetIds: new Map(assetsIn([source, before])), pageKinds };

  const { title, slug, description } = text;
  const heading = { title, slug, leadText: description ?? null, teaserImage: connectAsset(text.image, entries) };
  const created = text.blocks.map((block) => ({
    [componentOf(block.type)]: { data: blockInput(block, entries), position: { end: true } },
  }));
  const deleted = (before?.blocks ?? [])
    .filter((block: WireBlock) => toBlock(block, hygraph.logger))
    .map(({ __typename, id }) => ({ [__typename]: { id } }));

  const inLocale = (update: LocalizedUpdate): PageUpdate =>
    language === FALLBACK_LANGUAGE ? update : { localizations: { update: [{ locale, data: update }] } };
  return [
    before || language === FALLBACK_LANGUAGE
      ? inLocale(heading)
      : { localizations: { create: [{ locale, data: heading }] } },
    ...withinSizeLimit(created).map((create) => inLocale({ blocks: { create } })),
    ...withinSizeLimit(deleted).map((old) => inLocale({ blocks: { delete: old } })),
  ];
}

/** The address and id of each asset, at any depth of an answer. */
function assetsIn(answer: unknown): [string, string][] {
  if (typeof answer !== 'object' || answer === null) return [];
  if ('handle' in answer && 'url' in answer && 'id' in answer) return [[String(answer.url), String(answer.id)]];
  return Object.values(answer).flatMap(assetsIn);
}
