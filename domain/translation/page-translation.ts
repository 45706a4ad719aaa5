import type { Timestamp } from '~/domain/shared/clock';
import { inLanguage, preferring, type Language } from '~/domain/shared/language';
import { pageStateOf, progressOf, targetLanguagesOf, type Progress } from './progress';
import type { TranslatablePage, TranslationState } from './translation-port';

export const STATUSES = ['translated', 'marked', 'inProgress', 'outdated'] as const;

/** The state, with a text that has fallen behind its source told apart from one that is only asked for. */
export type Status = (typeof STATUSES)[number];

export interface TargetLanguage {
  readonly id: string;
  readonly language: Language;
  readonly translationState: TranslationState;
  readonly exportedAt?: Timestamp;
  readonly importedAt?: Timestamp;
  readonly status: Status;
  readonly segments: number;
  readonly currentSegments: number;
}

export interface PageTranslation {
  readonly pageId: string;
  readonly siteId: string;
  readonly title: string;
  readonly state: TranslationState;
  readonly sourceLanguage: Language;
  readonly targetLanguages: readonly TargetLanguage[];
}

export function describeTranslation(page: TranslatablePage): PageTranslation {
  const { id: pageId, siteId, translationSourceLanguage: sourceLanguage } = page.facts;
  const targetLanguages = targetLanguagesOf(page).map((language): TargetLanguage => {
    const progress = progressOf(page, language);
    const { record, segments } = progress;
    return {
      id: `${pageId}:${language}`,
      language,
      translationState: record.state,
      exportedAt: record.exportedAt,
      importedAt: record.importedAt,
      status: statusOf(progress),
      segments: segments.length,
      currentSegments: segments.filter(({ isCurrent }) => isCurrent).length,
    };
  });
  const state = pageStateOf(targetLanguages.map(({ translationState }) => translationState));
  return { pageId, siteId, title: titleOf(page), state, sourceLanguage, targetLanguages };
}

export function titleOf({ facts, texts }: TranslatablePage): string {
  return inLanguage(texts, preferring(facts.translationSourceLanguage))?.title ?? facts.id;
}

function statusOf({ record, hasText, isCurrent }: Progress): Status {
  if (record.state === 'Translated') return 'translated';
  if (record.state === 'InProgress') return 'inProgress';
  return hasText && !isCurrent ? 'outdated' : 'marked';
}
