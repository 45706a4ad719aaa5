import type { Language } from '~/domain/shared/language';
import type { Result } from '~/domain/shared/result';
import { MEGABYTE } from '~/domain/shared/sizes';
import type { Phrase, Token } from './phrase';

export const XLIFF_VERSIONS = ['1.2', '2.0'] as const;
export type XliffVersion = (typeof XLIFF_VERSIONS)[number];

export const LARGEST_UPLOAD_BYTES = 5 * MEGABYTE;

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface OutgoingUnit {
  readonly id: string;
  readonly place: string;
  readonly source: Phrase;
  /** Goes out as a finished translation, where `presentTranslation` is only a note. */
  readonly target?: Phrase;
  readonly presentTranslation?: string;
}

export interface OutgoingPage {
  readonly pageId: string;
  readonly sourceLanguage: Language;
  readonly targetLanguage: Language;
  readonly units: readonly OutgoingUnit[];
}

export interface ReturnedUnit {
  readonly id: string;
  readonly source: readonly Token[];
  /** Absent while any part of it lacks a translation. */
  readonly target?: readonly Token[];
  /** Whether the file says that the translator has not confirmed it. */
  readonly isDraft: boolean;
  /** Whether nothing says that it was translated, so that a copy of the source is no translation. */
  readonly mayBeUntouched: boolean;
}

export interface ReturnedPage {
  readonly fileName: string;
  readonly pageId: string;
  /** Language tags, as the file spells them. */
  readonly sourceTag: string;
  readonly targetTag: string;
  readonly units: readonly ReturnedUnit[];
}

export type RefusalCause =
  | 'empty'
  | 'tooLarge'
  | 'tooLargeToSave'
  | 'tooDeep'
  | 'encoding'
  | 'malformed'
  | 'doctype'
  | 'notXliff'
  | 'archive'
  | 'repeatedUnit'
  | 'foreignUnit'
  | 'unknownPage'
  | 'otherPage'
  | 'noLanguage'
  | 'otherLanguage'
  | 'otherSource';

/** Why a whole upload is turned away. */
export interface Refusal {
  readonly fileName: string;
  readonly cause: RefusalCause;
  /** The value or limit that the cause speaks of. */
  readonly detail?: string;
}

/** The files that go to translators and come back. */
export interface TranslationFiles {
  /** One file for each pair of languages. */
  write(pages: readonly OutgoingPage[], version: XliffVersion): NamedBytes[];
  zip(files: readonly NamedBytes[]): Uint8Array;
  /** Takes XLIFF files and zip archives of them. */
  read(files: readonly NamedBytes[]): Result<ReturnedPage[], Refusal>;
}
