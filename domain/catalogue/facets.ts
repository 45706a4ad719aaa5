import type { Configuration, ShownSpecification } from './configurations';
import type { Span } from './figures';
import { limitOf } from './reach';

interface FacetName {
  readonly id: string;
  readonly shownId?: string;
  readonly name: string;
  readonly unit?: string;
}

export interface RangeFacet extends FacetName {
  /**
   * `capability`: products give a range, which must cover the one asked for (wire of 0.35 to 6 mm²).
   * `quantity`: products give one number, which must lie within it (a weight of 20 to 50 kg).
   */
  readonly type: 'capability' | 'quantity';
  readonly extent: Span;
}

export interface ChoiceFacet extends FacetName {
  readonly type: 'choice';
  /** Each as an address names it in every language, and as it shows. */
  readonly values: readonly { readonly value: string; readonly label: string }[];
}

/** A specification by which the products of a list can be told apart. */
export type Facet = RangeFacet | ChoiceFacet;

const MOST_FACETS = 20;
const MOST_CHOICES = 8;

interface Survey {
  readonly first: ShownSpecification;
  readonly values: Map<string, ShownSpecification>;
  /** For each product that gives it, how far up its list: 1 for the first place, 1/2 for the second. */
  readonly prominence: Map<object, number>;
}

/** The specifications that most products list high up come first. */
export function facetsOf(products: readonly (readonly Configuration[])[]): Facet[] {
  const surveys = new Map<string, Survey>();
  for (const product of products) {
    for (const { specifications } of product) {
      specifications.forEach((specification, place) => {
        const survey = surveys.get(specification.id) ?? {
          first: specification,
          values: new Map(),
          prominence: new Map(),
        };
        survey.values.set(specification.value, specification);
        survey.prominence.set(product, 1 / (place + 1));
        surveys.set(specification.id, survey);
      });
    }
  }
  return [...surveys.values()]
    .filter((survey) => !survey.first.isUnfiltered && survey.prominence.size > 1 && survey.values.size > 1)
    .map((survey) => ({ survey, rank: [...survey.prominence.values()].reduce((sum, share) => sum + share) }))
    .toSorted((a, b) => b.rank - a.rank)
    .flatMap(({ survey }) => facetOf(survey) ?? [])
    .slice(0, MOST_FACETS);
}

function facetOf({ first: { id, shownId, name, unit }, values }: Survey): Facet | undefined {
  const spans = [...values.values()].flatMap((specification) => limitOf(specification) ?? []);
  // An odd "on request" among figures must not cost the list its range.
  if (spans.length > values.size / 2) {
    const extent = spans.reduce((a, b) => ({ least: Math.min(a.least, b.least), most: Math.max(a.most, b.most) }));
    return {
      id,
      shownId,
      name,
      unit,
      extent,
      type: spans.some(({ least, most }) => least < most) ? 'capability' : 'quantity',
    };
  }
  // Nobody picks a machine by ticking "390 × 360 mm".
  if (unit || values.size > MOST_CHOICES) return undefined;
  const choices = Array.from(values, ([label, { untranslatedValue }]) => ({
    value: untranslatedValue ?? label,
    label,
  }));
  return { id, shownId, name, type: 'choice', values: choices };
}
