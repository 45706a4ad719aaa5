import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import MiniSearch, { type Query } from 'minisearch';
import { withoutBrandSuffix } from '~/domain/search/search';
import type { Hit, ResultType, SearchDocument, SearchIndex } from '~/domain/search/search-index';
import { spellingsOf, type Spelling } from '~/domain/search/spellings';
import { compactName, readingsOf, termsOf, type Token } from '~/domain/search/terms';
import type { Language } from '~/domain/shared/language';

const FIELD_BOOSTS = { title: 6, name: 6, description: 2, trail: 1, text: 1 };
const TYPE_BOOSTS: Readonly<Record<ResultType, number>> = {
  classification: 1.6,
  product: 1.3,
  service: 1.3,
  page: 1,
  story: 0.8,
  mediaRelease: 0.6,
};
const OTHER_LANGUAGE_BOOST = 0.6;
/** Requests are answered between one batch and the next. */
const DOCUMENTS_PER_BATCH = 50;
const FEWEST_OF_COMMON_WORD = 1000;
/** If each were in every document; else more. */
const COMMON_WORDS_KEPT = 5;

type Entry = Record<keyof typeof FIELD_BOOSTS, string> & { readonly id: number };

interface Match {
  readonly id: number;
  readonly score: number;
  readonly terms: readonly string[];
}

export async function buildIndex(documents: readonly SearchDocument[], language: Language): Promise<SearchIndex> {
  const names = documents.map(({ title }) => compactName(withoutBrandSuffix(title)));
  const boosts = documents.map(
    (each) => TYPE_BOOSTS[each.type] * (each.language === language ? 1 : OTHER_LANGUAGE_BOOST),
  );
  const frequencies = new Map<string, number>();
  const engine = new MiniSearch<Entry>({
    fields: Object.keys(FIELD_BOOSTS),
    tokenize: termsOf,
    processTerm(term) {
      frequencies.set(term, (frequencies.get(term) ?? 0) + 1);
      return term;
    },
    // A query reaches the engine as finished terms.
    searchOptions: { boost: FIELD_BOOSTS, tokenize: (term) => [term], processTerm: (term) => term },
  });

  for (const [id, { type, title, description, text, trail }] of documents.entries()) {
    // "linecontrol" is to find the product Line Control.
    const name = type === 'product' && /^\p{L}+[ -]\p{L}+$/u.test(title) ? compactName(title) : '';
    engine.add({ id, title, name, description, text, trail: trail.join('\n') });
    if (id % DOCUMENTS_PER_BATCH === 0) await setImmediate();
  }
  const vocabulary = [...frequencies.keys()].filter((term) => /^\p{L}{3}/u.test(term));

  // Only a word that many documents hold is slow to score, and such words are few and much asked for.
  const commonWords = new LRUCache<string, readonly Match[]>({
    maxSize: COMMON_WORDS_KEPT * (documents.length + 1),
    sizeCalculation: ({ length }) => length,
  });

  /** The engine spends nothing on a document that is not wanted. */
  function scoresOf(token: Token, isWanted: (id: number) => boolean): Match[] {
    const queries = spellingsOf(token, vocabulary, language).map(queryOf);
    const boostDocument = (id: number): number => (isWanted(id) ? (boosts[id] ?? 1) : 0);
    const results: Match[] = engine.search({ combineWith: 'OR', queries }, { boostDocument });
    return results.map((result) => ({ id: result.id, score: result.score, terms: result.terms }));
  }

  function holding(token: Token): readonly Match[] {
    const matches = commonWords.get(token.term) ?? scoresOf(token, () => true);
    if (matches.length >= FEWEST_OF_COMMON_WORD) commonWords.set(token.term, matches);
    return matches;
  }

  function alsoHolding(candidates: readonly Match[], token: Token): readonly Match[] {
    if (candidates.length === 0) return candidates;
    const earlier = new Map(candidates.map((match) => [match.id, match]));
    return scoresOf(token, (id) => earlier.has(id)).map((match) => {
      const { score: before = 0, terms = [] } = earlier.get(match.id) ?? {};
      return { id: match.id, score: before + match.score, terms: terms.concat(match.terms) };
    });
  }

  function find(tokens: readonly Token[], name: string): Hit[] {
    const frequencyOf = ({ term }: Token): number => frequencies.get(term) ?? 0;
    // The rarest word first, which leaves the common ones little to score.
    const [rarest, ...commoner] = tokens.toSorted((one, other) => frequencyOf(one) - frequencyOf(other));
    const matches = rarest ? commoner.reduce(alsoHolding, holding(rarest)) : [];
    const words = tokens.map(({ term }) => term);
    const [named, others]: [Hit[], Hit[]] = [[], []];
    for (const { id, terms } of matches.toSorted((one, other) => other.score - one.score)) {
      const document = documents[id];
      if (document) (names[id] === name ? named : others).push({ document, terms, words });
    }
    return named.concat(others);
  }

  return {
    find(query) {
      for (const reading of readingsOf(query)) {
        const hits = find(reading, compactName(query));
        if (hits.length > 0) return hits;
      }
      return [];
    },
  };
}

function queryOf({ term, asPrefix = false, typos = 0, weight = 1 }: Spelling): Query {
  return { queries: [term], prefix: asPrefix, fuzzy: typos, boostTerm: () => weight };
}
