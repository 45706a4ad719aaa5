/** Letters that Unicode does not take apart into a base letter and an accent. */
const PLAIN_SPELLINGS: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ς: 'σ' };
const HIRAGANA_TO_KATAKANA = 0x60;

/** One spelling for all that a searcher takes to be the same: letter case, accents, letter width and the two kana. */
export function fold(text: string): string {
  return text
    .replaceAll(/[™®©]/g, ' ')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\u0300-\u036F]|\u00AD/g, '')
    .normalize('NFC')
    .replaceAll(/[ßæœøłđς]/g, (letter) => PLAIN_SPELLINGS[letter] ?? letter)
    .replaceAll(/[ぁ-ゖ]/g, (kana) => String.fromCodePoint((kana.codePointAt(0) ?? 0) + HIRAGANA_TO_KATAKANA));
}

/** From `start` up to, but without, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface FoldedText {
  readonly folded: string;
  /** Where a part of the folded text stands in the original. */
  readonly original: (span: Span) => Span;
}

/** Half-width kana write their voicing mark as a character of its own. */
const CHARACTER_WITH_MARKS = /.[\p{M}\uFF9E\uFF9F]*/gsu;

export function foldTraceably(text: string): FoldedText {
  let folded = '';
  const sources: Span[] = [];
  for (const { 0: character, index } of text.matchAll(CHARACTER_WITH_MARKS)) {
    folded += /^[ -~]$/.test(character) ? character.toLowerCase() : fold(character);
    while (sources.length < folded.length) sources.push({ start: index, end: index + character.length });
  }
  return {
    folded,
    original: ({ start, end }) => ({ start: sources[start]?.start ?? 0, end: sources[end - 1]?.end ?? 0 }),
  };
}
