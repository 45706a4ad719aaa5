import { PLACEHOLDER } from './phrase';

export function hasLostPlaceholder(source: string, target: string): boolean {
  return lacksAny((text) => text.match(PLACEHOLDER) ?? [], source, target);
}

export function hasOtherNumbers(source: string, target: string): boolean {
  // Chinese and Japanese write months and small counts in digits where other languages use words.
  const mayAddNumbers = /\p{Script=Han}/u.test(target);
  return (
    lacksAny(numbersIn, source, target) ||
    (!mayAddNumbers && lacksAny(numbersIn, target, source)) ||
    (powersIn(source).length > 0 && lacksAny(powersIn, target, source))
  );
}

function lacksAny(find: (text: string) => readonly string[], original: string, other: string): boolean {
  const spare = [...find(other)];
  return find(original).some((wanted) => {
    const index = spare.indexOf(wanted);
    if (index >= 0) spare.splice(index, 1);
    return index < 0;
  });
}

const POWER = /(?<=m)[23](?!\d)|[²³]/g;
/** A dash after a word or a figure is a hyphen, or joins a range. */
const SIGNED_NUMBER = /(?:(?<![\p{Script=Latin}\p{N}%°]|\d\s)[-−–])?\d+(?:[.,]\d+)?/gu;

function powersIn(text: string): string[] {
  return (text.match(POWER) ?? []).map((power) => power.normalize('NFKC'));
}

/** The same for `1,500.5`, `1’500,5`, `1 500,5` and full-width digits. */
function numbersIn(text: string): string[] {
  const ungrouped = text
    .replaceAll(/[０-９．－]/g, (character) => character.normalize('NFKC'))
    .replaceAll(POWER, '²')
    .replaceAll(/(?<=\d)(?<!\b0)[,.'’\s](?=\d{3}(?!\d))/g, '');
  return (ungrouped.match(SIGNED_NUMBER) ?? []).map((number) => number.replace(',', '.').replace(/^[−–]/, '-'));
}
