import { readLimit } from '~/domain/catalogue/figures';
import type { Specification, SpecifiedProduct } from '~/domain/catalogue/product';
import { isKnownUnit } from '~/domain/catalogue/units';

type Specifications = readonly Specification[];
type Specified = Pick<SpecifiedProduct, 'specifications'>;
type Pair = readonly [translated: Specifications, english: Specifications];

/**
 * A filter's address holds a specification's name, unit and value in English, but a service gives only the language
 * that is asked for. This takes them from the same products in English.
 */
export function withEnglishWording(
  products: readonly SpecifiedProduct[],
  inEnglish: readonly SpecifiedProduct[],
): SpecifiedProduct[] {
  const bySlug = new Map(inEnglish.map((product) => [product.slug, product]));
  const pairOf = (own: Specified, english?: Specified): Pair => [own.specifications, english?.specifications ?? []];
  const paired = products.map((product) => {
    const english = bySlug.get(product.slug);
    const variants = product.variants.map((variant) => {
      const counterpart = english?.variants.find(({ id }) => id === variant.id);
      return { variant, pair: pairOf(variant, counterpart) };
    });
    return { product, variants, pair: pairOf(product, english) };
  });

  const names = englishNames(paired.flatMap((one) => [one, ...one.variants].map(({ pair }) => pair)));
  const withKey = (one: Specification): Specification => ({ ...one, key: one.key ?? names.get(one.name) });
  const merged = ([translated, english]: Pair): Specification[] => reworded(translated.map(withKey), english);
  return paired.map(({ product, variants, pair }) => ({
    ...product,
    specifications: merged(pair),
    variants: variants.map((one) => ({ ...one.variant, specifications: merged(one.pair) })),
  }));
}

/** Figures are never translated, so another figure is another specification. */
function couldTranslate(one: Specification, english: Specification): boolean {
  return one.system === english.system && (one.value === english.value || readLimit(english.value) === undefined);
}

/** Without a key, only its place tells which specification is which. That counts where every list agrees. */
function englishNames(pairs: readonly Pair[]): Map<string, string | undefined> {
  const names = new Map<string, string | undefined>();
  for (const [translated, english] of pairs) {
    const isInStep = (one: Specification, at: number): boolean =>
      english[at] !== undefined && one.key === english[at].key && couldTranslate(one, english[at]);
    if (translated.length !== english.length || !translated.every(isInStep)) continue;
    for (const [at, { key, name }] of translated.entries()) {
      const found = english[at]?.name;
      if (key === undefined) names.set(name, !names.has(name) || names.get(name) === found ? found : undefined);
    }
  }
  return names;
}

function reworded(translated: Specifications, inEnglish: Specifications): Specification[] {
  const unmatched = new Set(inEnglish);
  return translated.map((one) => {
    const english = [...unmatched].find(
      (other) => (other.key ?? other.name) === (one.key ?? one.name) && couldTranslate(one, other),
    );
    if (!english) return one;
    unmatched.delete(english);
    // A unit that can be converted is known by its symbol, so it is never translated.
    const isSymbol = isKnownUnit(english.unit, 'Metric') || isKnownUnit(english.unit, 'Imperial');
    const unit = isSymbol ? english.unit : one.unit;
    const isTranslated = unit !== english.unit || one.value !== english.value;
    return { ...one, unit, ...(isTranslated && { untranslated: { unit: english.unit, value: english.value } }) };
  });
}
