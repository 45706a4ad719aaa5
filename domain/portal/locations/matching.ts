import { fold } from '~/domain/search/fold';

const UMLAUTS: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue' };

/** Whether each word of the query stands in one of the texts. Müller is found as Muller and as Mueller. */
export function matchesQuery(query: string, texts: readonly string[]): boolean {
  const written = texts.join('\n').normalize('NFC').toLowerCase();
  const spelledOut = written.replaceAll(/[äöü]/g, (letter) => UMLAUTS[letter] ?? letter);
  const searched = fold(`${written}\n${spelledOut}`);
  const words = fold(query).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.every((word) => searched.includes(word));
}
