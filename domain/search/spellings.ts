import type { Language } from '~/domain/shared/language';
import type { Token } from './terms';

/** One way in which a text may hold a word of the query. */
export interface Spelling {
  readonly term: string;
  readonly asPrefix?: boolean;
  /** How many letters may differ. */
  readonly typos?: number;
  /** Against 1 for the word as typed. */
  readonly weight?: number;
}

const COMPOUNDING_LANGUAGES: ReadonlySet<Language> = new Set(['de', 'hu']);
const SHORTEST_FORGIVEN = 4;
const SHORTEST_WITH_TWO_TYPOS = 9;
const MOST_COMPOUNDS = 200;
const RELATIVE_WEIGHT = 0.4;

/** Typos are forgiven only in a word that the vocabulary lacks, so that "cable" does not find "table". */
export function spellingsOf({ term, kind }: Token, vocabulary: readonly string[], language: Language): Spelling[] {
  const asTyped: Spelling = { term, asPrefix: kind !== 'unspaced' && term.length > 1 };
  if (kind !== 'word' || term.length < SHORTEST_FORGIVEN) return [asTyped];

  const written = [...new Set([term, language === 'de' ? term.replaceAll(/([aou])e/g, '$1') : term])];
  const compounds = COMPOUNDING_LANGUAGES.has(language)
    ? vocabulary.filter((known) => written.some((word) => known.includes(word, 1))).slice(0, MOST_COMPOUNDS)
    : [];
  const singulars = singularsOf(term).filter((singular) => vocabulary.includes(singular));
  const relatives = [...compounds, ...singulars];
  if (relatives.length > 0 || vocabulary.some((known) => written.some((word) => known.startsWith(word)))) {
    return [
      ...written.map((word) => ({ term: word, asPrefix: true })),
      ...relatives.map((relative) => ({ term: relative, weight: RELATIVE_WEIGHT })),
    ];
  }
  return [
    { term, typos: term.length < SHORTEST_WITH_TWO_TYPOS ? 1 : 2 },
    ...swapsOf(term).map((swapped) => ({ term: swapped, asPrefix: true })),
  ];
}

/** A singular finds its plural as a prefix; this is the other way round. */
function singularsOf(word: string): string[] {
  return ['s', 'es', 'n', 'en', 'e']
    .filter((ending) => word.endsWith(ending) && word.length - ending.length >= SHORTEST_FORGIVEN)
    .map((ending) => word.slice(0, -ending.length));
}

/** Two letters in the wrong order are one slip of the fingers, but two edits. */
function swapsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}
