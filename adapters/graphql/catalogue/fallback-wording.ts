import { readLimit } from '~/domain/catalogue/figures';
import type { Specification, SpecifiedProduct } from '~/domain/catalogue/product';
import { isKnownUnit } from '~/domain/catalogue/units';

type Specifications = readonly Specification[];
type Specified = Pick<SpecifiedProduct, 'specifications'>;
type Pair = readonly [translated: Specifications, fallback: Specifications];

/**
 * A filter's address holds a specification's name, unit and value in the fallback language, but a service gives only the language
 * that is asked for. This takes them from the same products in the fallback language.
 */
export function withFallbackWording(
  products: readonly SpecifiedProduct[],
  inFallback: readonly SpecifiedProduct[],
): SpecifiedProduct[] {
  const bySlug = new Map(inFallback.map((product) => [product.slug, product]));
  const pairOf = (own: Specified, fallback?: Specified): Pair => [own.specifications, fallback?.specifications ?? []];
  const paired = products.map((product) => {
    const fallback = bySlug.get(product.slug);
    const variants = product.variants.map((variant) => {
      const counterpart = fallback?.variants.find(({ id }) => id === variant.id);
      return { variant, pair: pairOf(variant, counterpart) };
    });
    return { product, variants, pair: pairOf(product, fallback) };
  });

  const names = fallbackNames(paired.flatMap((one) => [one, ...one.variants].map(({ pair }) => pair)));
  const withKey = (one: Specification): Specification => ({ ...one, key: one.key ?? names.get(one.name) });
  const merged = ([translated, fallback]: Pair): Specification[] => reworded(translated.map(withKey), fallback);
  return paired.map(({ product, variants, pair }) => ({
    ...product,
    specifications: merged(pair),
    variants: variants.map((one) => ({ ...one.variant, specifications: merged(one.pair) })),
  }));
}

/** Figures are never translated, so another figure is another specification. */
function couldTranslate(one: Specification, fallback: Specification): boolean {
  return one.system === fallback.system && (one.value === fallback.value || readLimit(fallback.value) === undefined);
}

/** Without a key, only its place tells which specification is which. That counts where every list agrees. */
function fallbackNames(pairs: readonly Pair[]): Map<string, string | undefined> {
  const names = new Map<string, string | undefined>();
  for (const [translated, fallback] of pairs) {
    const isInStep = (one: Specification, at: number): boolean =>
      fallback[at] !== undefined && one.key === fallback[at].key && couldTranslate(one, fallback[at]);
    if (translated.length !== fallback.length || !translated.every(isInStep)) continue;
    for (const [at, { key, name }] of translated.entries()) {
      const found = fallback[at]?.name;
      if (key === undefined) names.set(name, !names.has(name) || names.get(name) === found ? found : undefined);
    }
  }
  return names;
}

function reworded(translated: Specifications, inFallback: Specifications): Specification[] {
  const unmatched = new Set(inFallback);
  return translated.map((one) => {
    const fallback = [...unmatched].find(
      (other) => (other.key ?? other.name) === (one.key ?? one.name) && couldTranslate(one, other),
    );
    if (!fallback) return one;
    unmatched.delete(fallback);
    // A unit that can be converted is known by its symbol, so it is never translated.
    const isSymbol = isKnownUnit(fallback.unit, 'Metric') || isKnownUnit(fallback.unit, 'Imperial');
    const unit = isSymbol ? fallback.unit : one.unit;
    const isTranslated = unit !== fallback.unit || one.value !== fallback.value;
    return { ...one, unit, ...(isTranslated && { untranslated: { unit: fallback.unit, value: fallback.value } }) };
  });
}
