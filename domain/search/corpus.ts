import type { CatalogueIndex } from '~/domain/catalogue/catalogue-index';
import type { ContentPort } from '~/domain/content/content-port';
import { chooseHomePage } from '~/domain/content/pages/find-page';
import type { PageSummary } from '~/domain/content/pages/page';
import { isHomePage } from '~/domain/content/pages/page-tree';
import type { Visit } from '~/domain/content/visit';
import { messageOf } from '~/domain/shared/faults';
import { bestLanguage, inLanguage, type Language } from '~/domain/shared/language';
import type { Logger } from '~/domain/shared/logger';
import { isOfferedIn } from '~/domain/sites/country';
import type { SearchDocument } from './search-index';

/** All that can be found on one site in one locale. */
export interface Corpus {
  readonly documents: readonly SearchDocument[];
  /** False if a source failed, so that something is missing. */
  readonly isComplete: boolean;
}

export type ReadCorpus = (visit: Visit) => Promise<Corpus>;

/** A published page's blocks as plain text. */
export type ReadPageText = (page: PageSummary, language: Language) => Promise<string>;

interface Sources {
  readonly content: Pick<ContentPort, 'navigation'>;
  readonly readPageText: ReadPageText;
  readonly catalogueIndex: Pick<CatalogueIndex, 'entries'>;
  readonly logger: Logger;
}

/** Few, so that a remote source has requests to spare for visitors. */
const PAGES_AT_ONCE = 3;

export function createCorpusReader({ content, readPageText, catalogueIndex, logger }: Sources): ReadCorpus {
  async function findablePages(visit: Visit): Promise<PageSummary[]> {
    const { tree, site, locale, stage } = visit;
    const navigation = await content.navigation(site.id, locale.language, stage);
    const home = chooseHomePage(visit, navigation?.header.homeItems ?? []);
    return tree.pages
      .filter((page) => page.siteId === site.id && tree.isListed(page) && isOfferedIn(page.countries, locale.country))
      .filter((page) => !isHomePage(page) || page === home);
  }

  async function catalogueDocuments({ site, locale }: Visit): Promise<SearchDocument[]> {
    const entries = site.isMain ? await catalogueIndex.entries(locale) : [];
    // Field by field: spread objects each get a shape of their own, which makes reading thousands of them slow.
    return entries.map(({ type, name, description, text = '', codes, lineage, segments, language, image }) => ({
      type,
      title: name,
      description,
      text,
      codes,
      trail: lineage,
      segments,
      language,
      image,
    }));
  }

  return async (visit) => {
    const faults: unknown[] = [];
    const texts = new Map<PageSummary, string>();
    const readTexts = async (queue: Iterator<PageSummary>): Promise<void> => {
      // After one failure the rest are found by title and description, instead of each waiting for its own timeout.
      for (let next = queue.next(); !next.done && faults.length === 0; next = queue.next()) {
        texts.set(next.value, await readPageText(next.value, languageOf(next.value, visit)));
      }
    };
    const noteFault = (fault: unknown): void => void faults.push(fault);

    const pages = await findablePages(visit);
    const queue = pages.values();
    await Promise.all(Array.from({ length: PAGES_AT_ONCE }, () => readTexts(queue).catch(noteFault)));
    const catalogue = await catalogueDocuments(visit).catch(noteFault);
    if (faults.length > 0) logger.warn('The search index is incomplete', { causes: faults.map(messageOf) });
    return {
      documents: [...(catalogue ?? []), ...pages.map((page) => documentOf(page, texts.get(page) ?? '', visit))],
      isComplete: faults.length === 0,
    };
  };
}

function languageOf(page: PageSummary, { locale }: Visit): Language {
  return bestLanguage(page.headings, locale) ?? locale.fallbackLanguage;
}

function documentOf(page: PageSummary, text: string, visit: Visit): SearchDocument {
  const { tree, locale } = visit;
  const language = languageOf(page, visit);
  const { title = '', description = '', image } = page.headings[language] ?? {};
  const ancestors = tree.branchOf(page).filter((step) => step !== page && !isHomePage(step));
  return {
    type: page.kind === 'story' || page.kind === 'mediaRelease' ? page.kind : 'page',
    title,
    description,
    text,
    trail: ancestors.flatMap((step) => inLanguage(step.headings, locale)?.title ?? []),
    segments: tree.pathOf(page, locale.language),
    language,
    image,
  };
}
