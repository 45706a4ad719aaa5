import { fold } from './fold';

const SHORTEST_PART = 2;

/** The query with two words joined or one parted, where that gives known words: "ink jet" and "opcua". */
export function respacingsOf(query: string, isKnown: (word: string) => boolean): string[] {
  const folded = fold(query);
  const joined = Array.from(folded.matchAll(/(\p{L}+)[\s-](?=(\p{L}+))/gu)).flatMap(
    ({ 1: one = '', 2: other = '', index }) =>
      isKnown(one + other) ? folded.slice(0, index) + one + folded.slice(index + one.length + 1) : [],
  );
  const parted = folded.replaceAll(/\p{L}+/gu, (word) => {
    for (let at = SHORTEST_PART; !isKnown(word) && at <= word.length - SHORTEST_PART; at++) {
      if (isKnown(word.slice(0, at)) && isKnown(word.slice(at))) return `${word.slice(0, at)} ${word.slice(at)}`;
    }
    return word;
  });
  return parted === folded ? joined : [...joined, parted];
}

const WRITTEN_AS: Readonly<Record<string, string>> = { 2: '[2²]', 3: '[3³]' };

/** For a figure and what follows it, finds the two together however they are spaced: "120mm2" in "up to 120 mm²". */
export function quantityIn(query: string): RegExp | undefined {
  const pieces = query.normalize('NFKC').match(/\d+(?:[.,]\d+)?|\p{L}+/gu) ?? [];
  if (pieces.length < 2 || !/^\d/.test(pieces[0] ?? '')) return undefined;
  const phrase = pieces.map((piece) => WRITTEN_AS[piece] ?? piece.replace(/[.,]/, '[.,]')).join(/[\s/–-]?/.source);
  return new RegExp(String.raw`(?<!\d[.,]?)${phrase}(?![\p{L}\d])`, 'iu');
}
