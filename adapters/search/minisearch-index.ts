import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import MiniSearch, { type Query } from 'minisearch';
import { fold } from '~/domain/search/fold';
import { hasFalseDigits, nearReadingOf, nearSpellingsOf } from '~/domain/search/near-misses';
import { withoutBrandSuffix } from '~/domain/search/search';
import type { Hit, ResultType, SearchDocument, SearchIndex } from '~/domain/search/search-index';
import { quantityIn, respacingsOf } from '~/domain/search/spacing';
import { spellingsOf, type Spelling } from '~/domain/search/spellings';
import { compactCode, compactName, readingsOf, termsOf, tokensOf, type Token } from '~/domain/search/terms';
import type { Language } from '~/domain/shared/language';
import { differenceOf, isPage } from './difference';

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

export interface RevisableIndex extends SearchIndex {
  /** Brings its pages in line with these documents. False, with nothing changed, if more than a few pages differ. */
  revise(documents: readonly SearchDocument[]): boolean;
}

export async function buildIndex(first: readonly SearchDocument[], language: Language): Promise<RevisableIndex> {
  // By id. A page that has left keeps its place, empty.
  const documents: (SearchDocument | undefined)[] = [];
  const names: string[] = [];
  const boosts: number[] = [];
  const frequencies = new Map<string, number>();
  let isRemoving = false;
  const engine = new MiniSearch<Entry>({
    fields: Object.keys(FIELD_BOOSTS),
    tokenize: termsOf,
    processTerm(term) {
      const frequency = (frequencies.get(term) ?? 0) + (isRemoving ? -1 : 1);
      if (frequency > 0) frequencies.set(term, frequency);
      else frequencies.delete(term);
      return term;
    },
    // A query reaches the engine as finished terms.
    searchOptions: { boost: FIELD_BOOSTS, tokenize: (term) => [term], processTerm: (term) => term },
  });

  const byCode = new Map<string, SearchDocument[]>();
  const models = new Set<string>();

  function add(document: SearchDocument): void {
    const { type, title, codes = [] } = document;
    const id = documents.push(document) - 1;
    names[id] = compactName(withoutBrandSuffix(title));
    boosts[id] = TYPE_BOOSTS[type] * (document.language === language ? 1 : OTHER_LANGUAGE_BOOST);
    for (const code of new Set(codes.map(compactCode)))
      byCode
        .set(code, byCode.get(code) ?? [])
        .get(code)
        ?.push(document);
    for (const { kind, term } of type === 'product' ? tokensOf(fold(title)) : [])
      if (kind === 'model') models.add(term);
    engine.add(entryOf(document, id));
  }

  function remove(id: number): void {
    const document = documents[id];
    isRemoving = true;
    if (document) engine.remove(entryOf(document, id));
    isRemoving = false;
    documents[id] = undefined;
  }

  for (const [position, document] of first.entries()) {
    add(document);
    if (position % DOCUMENTS_PER_BATCH === 0) await setImmediate();
  }
  const words = (): string[] => [...frequencies.keys()].filter((term) => /^\p{L}{3}/u.test(term));
  let vocabulary = words();

  // Only a word that many documents hold is slow to score, and such words are few and much asked for.
  const commonWords = new LRUCache<string, readonly Match[]>({
    maxSize: COMMON_WORDS_KEPT * (documents.length + 1),
    sizeCalculation: ({ length }) => length,
  });

  /** The engine spends nothing on a document that is not wanted. */
  function scoresOf(spellings: readonly Spelling[], isWanted: (id: number) => boolean): Match[] {
    const queries = spellings.map(queryOf);
    const boostDocument = (id: number): number => (isWanted(id) ? (boosts[id] ?? 1) : 0);
    const results: Match[] = engine.search({ combineWith: 'OR', queries }, { boostDocument });
    return results.map((result) => ({ id: result.id, score: result.score, terms: result.terms }));
  }

  function holding(token: Token): readonly Match[] {
    const matches = commonWords.get(token.term) ?? scoresOf(spellingsOf(token, vocabulary, language), () => true);
    if (matches.length >= FEWEST_OF_COMMON_WORD) commonWords.set(token.term, matches);
    return matches;
  }

  function alsoHolding(candidates: readonly Match[], token: Token): readonly Match[] {
    if (candidates.length === 0) return candidates;
    const earlier = new Map(candidates.map((match) => [match.id, match]));
    return scoresOf(spellingsOf(token, vocabulary, language), (id) => earlier.has(id)).map((match) => {
      const { score: before = 0, terms = [] } = earlier.get(match.id) ?? {};
      return { id: match.id, score: before + match.score, terms: terms.concat(match.terms) };
    });
  }

  function hitsOf(matches: readonly Match[], tokens: readonly Token[], isNamed: (id: number) => boolean): Hit[] {
    const asked = tokens.map(({ term }) => term);
    const [named, others]: [Hit[], Hit[]] = [[], []];
    for (const { id, terms } of matches.toSorted((one, other) => other.score - one.score)) {
      const document = documents[id];
      if (document) (isNamed(id) ? named : others).push({ document, terms, words: asked });
    }
    return named.concat(others);
  }

  function asTyped(tokens: readonly Token[], name: string): Hit[] {
    const frequencyOf = ({ term }: Token): number => frequencies.get(term) ?? 0;
    // The rarest word first, which leaves the common ones little to score.
    const [rarest, ...commoner] = tokens.toSorted((one, other) => frequencyOf(one) - frequencyOf(other));
    return hitsOf(rarest ? commoner.reduce(alsoHolding, holding(rarest)) : [], tokens, (id) => names[id] === name);
  }

  function nearMisses(query: string): Hit[] {
    const tokens = nearReadingOf(query) ?? [];
    const model = tokens.find(({ kind }) => kind === 'model');
    const spellings = model ? nearSpellingsOf(model, models) : [];
    if (spellings.length === 0) return [];
    const meant = new Set(spellings.map(({ term }) => compactName(term)));
    const matches = tokens
      .filter((token) => token !== model)
      .reduce(
        alsoHolding,
        scoresOf(spellings, () => true),
      );
    return hitsOf(matches, tokens, (id) => meant.has(names[id] ?? ''));
  }

  function byWords(query: string): Hit[] {
    const name = compactName(query);
    const [strictest = [], ...looser] = readingsOf(query);
    const exact = asTyped(strictest, name);
    if (exact.length > 0 && !hasFalseDigits(query)) return withPhraseFirst(exact, query, name);
    const loose = looser.reduce<Hit[]>((hits, reading) => (hits.length > 0 ? hits : asTyped(reading, name)), exact);
    const near = nearMisses(query).map((hit): Hit => ({ ...hit, isSimilar: true }));
    return inTurn([loose.filter(({ document }) => compactName(document.title) === name), near, loose]);
  }

  function howeverSpaced(query: string): Hit[] {
    const hits = byWords(query);
    return hits.length > 0 ? hits : inTurn(respacingsOf(query, (word) => frequencies.has(word)).map(byWords));
  }

  return {
    revise(next) {
      const { added, goneIds } = differenceOf(documents, next);
      const changed = [...added, ...goneIds.flatMap((id) => documents[id] ?? [])];
      if (changed.length > DOCUMENTS_PER_BATCH || !changed.every(isPage)) return false;
      goneIds.forEach(remove);
      added.forEach(add);
      vocabulary = words();
      commonWords.clear();
      return true;
    },

    find(query) {
      const hits = howeverSpaced(query);
      const coded = (byCode.get(compactCode(query)) ?? []).map((document): Hit => {
        const terms = termsOf(document.codes?.find((code) => compactCode(code) === compactCode(query)) ?? '');
        return { document, terms, words: terms };
      });
      if (coded.length === 0) return hits;
      const titled = hits.slice(0, 1).filter(({ document }) => compactCode(document.title) === compactCode(query));
      return inTurn([titled, coded, hits]);
    },
  };
}

function entryOf({ type, title, description, text, trail }: SearchDocument, id: number): Entry {
  // "linecontrol" is to find the product Line Control.
  const name = type === 'product' && /^\p{L}+[ -]\p{L}+$/u.test(title) ? compactName(title) : '';
  return { id, title, name, description, text, trail: trail.join('\n') };
}

/** "120 mm²" means the two together, and not a CP 120 that takes 50 mm². */
function withPhraseFirst(hits: Hit[], query: string, name: string): Hit[] {
  const phrase = quantityIn(query);
  if (!phrase) return hits;
  const named = hits.slice(0, 1).filter(({ document }) => compactName(document.title) === name);
  const holding = hits.filter(({ document }) => phrase.test(document.text) || phrase.test(document.description));
  return inTurn([named, holding.map((hit) => ({ ...hit, phrase })), hits]);
}

/** Each document once, at its first place. */
function inTurn(lists: readonly (readonly Hit[])[]): Hit[] {
  const firsts = new Map<SearchDocument, Hit>();
  for (const hit of lists.flat()) if (!firsts.has(hit.document)) firsts.set(hit.document, hit);
  return [...firsts.values()];
}

function queryOf({ term, asPrefix = false, typos = 0, weight = 1 }: Spelling): Query {
  return { queries: [term], prefix: asPrefix, fuzzy: typos, boostTerm: () => weight };
}
