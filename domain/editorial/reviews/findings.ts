import { referencesOf } from '../../content/blocks/map-blocks';
import { idOf } from '../../content/import/import-entries';
import type { StagedPage } from '../../content/import/snapshot';
import { languagesOf, mapLocalized, type Language, type Localized } from '../../shared/language';
import { progressOf, targetLanguagesOf } from '../../translation/progress';
import type { TranslationPort } from '../../translation/translation-port';
import type { PageNotes } from '../drafts/editing-stores';
import { editionOf, sourceLanguageOf, type Editions } from '../edition';
import { differencesBetween, type Difference } from '../versions/differences';

/** What a writer and a publisher should read before a draft goes live. */
export interface Findings {
  /** Against what visitors get now. */
  readonly differences: Localized<readonly Difference[]>;
  /** The addresses of the pictures without an alternative text. */
  readonly undescribed: Localized<readonly string[]>;
  /** The translations that lag behind the source. */
  readonly outdated: readonly Language[];
  /** The languages with typing that the draft cannot hold yet, and that will not go live. */
  readonly unfinished: readonly Language[];
}

interface Sources {
  readonly translationPort: Pick<TranslationPort, 'pages'>;
  readonly pageNotes: PageNotes;
}

export async function findingsOf(
  page: StagedPage,
  editions: Editions,
  { translationPort, pageNotes }: Sources,
): Promise<Findings> {
  const [translatable] = await translationPort.pages([idOf(page)]);
  const source = sourceLanguageOf(page);
  const isOutdated = (language: Language): boolean =>
    translatable?.texts[language] !== undefined &&
    (source in editions || language in editions) &&
    !progressOf(translatable, language).isCurrent;

  return {
    differences: mapLocalized(editions, (edition, language) => {
      const live = editionOf(page.published, language);
      // A translation leaves the settings as they are.
      return differencesBetween(
        live,
        edition && live && language !== source ? { ...edition, facts: live.facts } : edition,
      );
    }),
    undescribed: mapLocalized(editions, (edition) => {
      const { images } = referencesOf(edition?.text.blocks ?? []);
      return [...new Set(images.filter(({ alt }) => alt.trim() === '').map(({ url }) => url))];
    }),
    outdated: targetLanguagesOf(page.draft).filter(isOutdated),
    unfinished: languagesOf(await pageNotes.of('unfinished', idOf(page))).filter((language) => language in editions),
  };
}

export async function closeRequests(
  pageId: string,
  languages: readonly Language[],
  pageNotes: PageNotes,
): Promise<void> {
  for (const language of languages) await pageNotes.put('request', pageId, language);
}
