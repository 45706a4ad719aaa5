import type { StagedPage } from '~/domain/content/import/snapshot';
import type { PageDocument, PageFacts, PageText } from '~/domain/content/pages/page';
import { canonicalJson } from '~/domain/shared/canonical-json';
import {
  bestLanguage,
  languagesOf,
  mapLocalized,
  preferring,
  type Language,
  type Localized,
} from '~/domain/shared/language';

/** One language of a page, with the shared facts that it was approved under. */
export interface Edition {
  readonly text: PageText;
  readonly facts: PageFacts;
}

/** What visitors get in each language named. `null` takes the language off the site. */
export type Editions = Localized<Edition | null>;

export type PublicationState = 'published' | 'changed' | 'unpublished';

export function editionOf(document: PageDocument | undefined, language: Language): Edition | null {
  const text = document?.texts[language];
  return document && text ? { text, facts: document.facts } : null;
}

/** The shared facts go live with this language, and with no translation. */
export function sourceLanguageOf({ draft: { facts, texts } }: StagedPage): Language {
  return bestLanguage(texts, preferring(facts.translationSourceLanguage)) ?? facts.translationSourceLanguage;
}

/** Whether visitors have this very edition now. */
export function isOnSite(page: StagedPage, language: Language, edition: Edition | null): boolean {
  return isSameEdition(page, language, edition, editionOf(page.published, language));
}

export function isSameEdition(page: StagedPage, language: Language, a: Edition | null, b: Edition | null): boolean {
  const bringsFacts = language === sourceLanguageOf(page) || !page.published;
  const part = (edition: Edition | null): unknown => (bringsFacts ? edition : edition?.text);
  return canonicalJson(part(a)) === canonicalJson(part(b));
}

export function stateOf(page: StagedPage, language: Language): PublicationState {
  if (!page.published?.texts[language]) return 'unpublished';
  return isOnSite(page, language, editionOf(page.draft, language)) ? 'published' : 'changed';
}

export function hasPendingChanges(page: StagedPage): boolean {
  return languagesOf(page.draft.texts).some((language) => stateOf(page, language) !== 'published');
}

/** Whether nothing but blocks differs: no other page then looks any different. */
export function differsOnlyInBlocks(a: PageDocument | undefined, b: PageDocument | undefined): boolean {
  const outline = (page?: PageDocument): unknown =>
    page ? [page.facts, mapLocalized(page.texts, ({ blocks: _blocks, ...heading }) => heading)] : null;
  return canonicalJson(outline(a)) === canonicalJson(outline(b));
}

export function withEditions(page: StagedPage, editions: Editions): StagedPage {
  const { draft, published } = page;
  const current = mapLocalized(published?.texts ?? {}, (_text, language) => editionOf(published, language));
  const remaining = Object.entries({ ...current, ...editions }).flatMap(([language, edition]) =>
    edition ? [{ language, ...edition }] : [],
  );
  const [first] = remaining;
  if (!first) return { draft };
  return {
    draft,
    published: {
      facts: editions[sourceLanguageOf(page)]?.facts ?? published?.facts ?? first.facts,
      texts: Object.fromEntries(remaining.map(({ language, text }) => [language, text])),
    },
  };
}
