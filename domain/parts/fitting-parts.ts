import { isAmong } from '~/domain/machines/serials';
import { fold } from '~/domain/shared/fold';
import { inLanguage, type LanguagePreference } from '~/domain/shared/language';
import { articleKey, positionKey, type Assembly, type Drawing, type Part } from './assembly';

/** A part as it is supplied today. */
export interface FittingPart extends Pick<Part, 'position' | 'articleNumber' | 'quantity' | 'isWearPart'> {
  readonly name: string;
  readonly formerNumbers: readonly string[];
}

export interface FittingAssembly {
  readonly id: string;
  readonly name: string;
  readonly drawing?: Drawing;
  readonly parts: readonly FittingPart[];
}

/** From this number to the one that is supplied today. Nothing if the replacements go round in a circle. */
export function replacementsOf(articleNumber: string, successors: ReadonlyMap<string, string>): string[] | undefined {
  const chain = [articleNumber];
  for (let next = successors.get(articleKey(articleNumber)); next; next = successors.get(articleKey(next))) {
    if (chain.push(next) > successors.size + 1) return undefined;
  }
  return chain;
}

export function successorsAmong(parts: readonly Part[]): Map<string, string> {
  return new Map(
    parts.filter(({ replacedBy }) => replacedBy).map((part) => [articleKey(part.articleNumber), part.replacedBy]),
  );
}

const { compare } = new Intl.Collator('en', { numeric: true });

/** Only what is built into this machine, each under today's number. */
export function fittingAssemblies(
  assemblies: readonly Assembly[],
  serialNumber: string,
  wanted: LanguagePreference,
): FittingAssembly[] {
  const fits = ({ serials }: Part): boolean => isAmong(serials, serialNumber);
  const all = assemblies.flatMap(({ parts }) => parts.filter(fits));
  const successors = successorsAmong(all);
  const byNumber = new Map(all.map((part) => [articleKey(part.articleNumber), part]));

  function partsOf(assembly: Assembly): FittingPart[] {
    const shown = new Map<string, FittingPart>();
    // A successor's own row says best what it is, so it comes last.
    for (const part of assembly.parts.filter(fits).toSorted((a, b) => Number(!a.replacedBy) - Number(!b.replacedBy))) {
      const chain = replacementsOf(part.articleNumber, successors) ?? [part.articleNumber];
      const articleNumber = chain.pop() ?? part.articleNumber;
      const { position, quantity, isWearPart } = part;
      const key = `${positionKey(position)} ${articleKey(articleNumber)}`;
      const { names } = chain.length > 0 ? (byNumber.get(articleKey(articleNumber)) ?? part) : part;
      const formerNumbers = [...new Set([...(shown.get(key)?.formerNumbers ?? []), ...chain])];
      const name = inLanguage(names, wanted) ?? '';
      shown.set(key, { position, articleNumber, quantity, isWearPart, name, formerNumbers });
    }
    return [...shown.values()].toSorted(
      (a, b) => Number(!a.position) - Number(!b.position) || compare(a.position, b.position),
    );
  }

  return assemblies
    .map((assembly) => {
      const { id, name, translations, drawing } = assembly;
      const parts = partsOf(assembly);
      const positions = new Set(parts.map(({ position }) => positionKey(position)));
      const marks = drawing?.marks.filter(({ position }) => positions.has(position)) ?? [];
      return { id, name: translations[wanted.language] ?? name, parts, drawing: drawing && { ...drawing, marks } };
    })
    .filter(({ parts }) => parts.length > 0)
    .toSorted((a, b) => compare(a.name, b.name));
}

export const numbersOf = (part: FittingPart): string[] => [part.articleNumber, ...part.formerNumbers];

/** By the words of its name, or by a part of its present or a former number, whatever the punctuation. */
export function isFoundBy(text: string, part: FittingPart): boolean {
  const bare = (written: string): string => fold(written).replaceAll(/[^\p{L}\p{N}]/gu, '');
  const hasNumber = bare(text) !== '' && numbersOf(part).some((number) => bare(number).includes(bare(text)));
  return (
    hasNumber ||
    fold(text)
      .split(/\s+/)
      .every((word) => fold(part.name).includes(word))
  );
}
