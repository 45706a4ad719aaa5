import { isLanguage, type Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { targetLanguagesOf } from './progress';
import { isSegmentId } from './segments';
import type { Refusal, RefusalCause, ReturnedPage } from './translation-files';
import type { TranslatablePage } from './translation-port';

/** What the person who brings the files believes them to be. */
export interface Expectation {
  readonly pageId?: string;
  readonly language?: Language;
}

export function admitPage(
  returned: ReturnedPage,
  page: TranslatablePage | undefined,
  expected: Expectation,
): Result<{ page: TranslatablePage; language: Language }, Refusal> {
  const { fileName, pageId, sourceTag, targetTag, units } = returned;
  const refuse = (cause: RefusalCause, detail?: string): Result<never, Refusal> => fail({ fileName, cause, detail });

  if (!page) return refuse('unknownPage', pageId);
  if (pageId !== (expected.pageId ?? pageId)) return refuse('otherPage', pageId);
  if (sourceTag === '' || targetTag === '') return refuse('noLanguage');
  if (languageOfTag(sourceTag) !== page.facts.translationSourceLanguage) return refuse('otherSource', sourceTag);
  const language = targetLanguagesOf(page).find((candidate) => candidate === languageOfTag(targetTag));
  if (!language || language !== (expected.language ?? language)) return refuse('otherLanguage', targetTag);

  const seen = new Set<string>();
  for (const { id } of units) {
    if (!isSegmentId(id)) return refuse('foreignUnit', id);
    if (seen.has(id)) return refuse('repeatedUnit', id);
    seen.add(id);
  }
  return ok({ page, language });
}

/** Any region counts as its language, but traditional Chinese is not the site's Chinese. */
export function languageOfTag(tag: string): Language | undefined {
  const [language, variant = ''] = tag.trim().toLowerCase().split(/[-_]/);
  const isTraditional = language === 'zh' && ['hant', 'tw', 'hk', 'mo'].includes(variant);
  return isLanguage(language) && !isTraditional ? language : undefined;
}
