import type { PageSummary, PageText } from '~/domain/content/pages/page';
import { ConfigurationError } from '~/domain/shared/faults';
import type { Language } from '~/domain/shared/language';
import type { Hygraph } from './hygraph';
import { withinSizeLimit, type PageUpdate } from './page-mutations';
import { readWireBlocks, readWirePage } from './read-blocks';
import { toBlock } from './to-block';
import { componentUpdates, localizedInput, valuesOf } from './write-components';

/**
 * The updates that write a language's draft. Hygraph has no transaction across mutations, but each of these can be
 * made again. Blocks that the site cannot show are left alone.
 */
export async function textUpdates(
  hygraph: Hygraph,
  page: PageSummary,
  language: Language,
  text: PageText,
): Promise<PageUpdate[]> {
  const { locales, logger } = hygraph;
  const [id] = locales.preferring(language);
  if (id === undefined || locales.languageOf(id) !== language) {
    throw new ConfigurationError(`HYGRAPH_LOCALES names no locale for the target language ${language}.`);
  }
  const locale = { id, isDefault: language === locales.fallbackLanguage };
  const sources = (await readWireBlocks(hygraph, page.id, page.translationSourceLanguage, 'DRAFT')) ?? [];
  const before = await readWirePage(hygraph, page.id, 'DRAFT', [...new Set([id, ...locales.every])]);

  const values = sources.map((source) => {
    const block = text.blocks.find((candidate) => candidate.id === source.id);
    return block && valuesOf(block, source);
  });
  const present = (before?.blocks ?? []).filter((block) => toBlock(block, logger));
  const heading = { title: text.title, slug: text.slug, leadText: text.description ?? null };
  return [
    localizedInput(heading, locale, before?.locale === id),
    ...withinSizeLimit(componentUpdates({ sources, present, values }, locale, true)).map((update) => ({
      blocks: { update },
    })),
  ];
}
