import type { Language } from './language';

/** The English texts. The interface, which holds them, fills this in, so that a misspelt key fails the type check. */
export interface TextCatalogue {}

/** By area. Each file of `ui/i18n/texts/staff/` adds its own. */
export interface StaffTexts {}

type PluralForm = 'zero' | 'one' | 'two' | 'few' | 'many' | 'other';

type KeysOf<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? Name extends `${infer Stem}_${PluralForm}`
      ? Stem
      : Name
    : `${Name}.${KeysOf<Tree[Name]>}`;
}[keyof Tree & string];

export type TextKey = KeysOf<TextCatalogue>;

type Between<Key, Before extends string, After extends string> = Key extends `${Before}.${infer Name}${After}`
  ? Name
  : never;

/** What may stand between these two parts of a key. */
export type TextName<Before extends string, After extends string = ''> = Between<TextKey, Before, After>;

export type TextValues = Readonly<Record<string, string | number>>;

/** The interface's translations, for wording made outside a page: mails, downloads, sign-in screens. */
export interface Texts {
  translate(language: Language, key: TextKey | TextKey[], values?: TextValues): string;
}

/** For a key that travels as a plain string, such as a schema's message. */
export const textKey = <Key extends TextKey>(key: Key): Key => key;
