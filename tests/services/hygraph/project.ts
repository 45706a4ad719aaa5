import { INTERFACE_LANGUAGES, type Language } from '~/domain/shared/language';

const REGIONAL: Partial<Record<Language, string>> = { de: 'de_CH', pt: 'pt_BR', zh: 'zh_CN' };

/** The values of the schema's Locale enum. */
export const localeIdOf = (language: Language): string => REGIONAL[language] ?? language;
export const LOCALE_IDS = INTERFACE_LANGUAGES.map(localeIdOf);
export const languageOf = (localeId: string) =>
  INTERFACE_LANGUAGES.find((language) => localeIdOf(language) === localeId);

export const TOKENS = { everyStage: 'stand-in.every-stage.token', publishedOnly: 'stand-in.published-only.token' };

export interface Plan {
  readonly requestsPerSecond: number;
  readonly concurrentOperations: number;
  readonly queryBytes: number;
  readonly mutationBytes: number;
}

export const HOBBY_PLAN: Plan = {
  requestsPerSecond: 5,
  concurrentOperations: 10,
  queryBytes: 10_000,
  mutationBytes: 30_000,
};

/** The largest plan's rates, so that suites stay quick, with the smallest plan's request sizes. */
export const DEFAULT_PLAN: Plan = { ...HOBBY_PLAN, requestsPerSecond: 500, concurrentOperations: 60 };
