import type { Language } from './language';

/** The interface's translations, for wording made outside a page: mails, downloads, sign-in screens. */
export interface Texts {
  translate(language: Language, key: string, values?: Readonly<Record<string, string | number>>): string;
}
