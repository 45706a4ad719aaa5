import { memoizeByIdentity } from '~/domain/shared/memoize';
import type { MeasurementSystem } from '~/domain/sites/country';
import { GAUGE_UNIT } from './figures';
import { withAughts } from './plain-figures';
import type { Specification, SpecifiedProduct } from './product';
import { withSignsSpelled } from './signs';
import { convert, isKnownUnit, otherSystem, type Measure } from './units';

export interface ShownSpecification extends Measure {
  /** Its name and unit as one word, the same in every language, by which products are compared and filtered. */
  readonly id: string;
  /** The same from the words as they show, where that differs. An address may name it by this too. */
  readonly shownId?: string;
  readonly name: string;
  /** Worked out from the other measurement system, and so approximate. */
  readonly isConverted: boolean;
  readonly isUnfiltered?: boolean;
  /** Where the name is translated. */
  readonly key?: string;
  /** Where the value is translated. */
  readonly untranslatedValue?: string;
  /** What the source gives in the other measurement system. */
  readonly counterpart?: Measure;
}

/** A product as it can be ordered: one of its variants, or the product itself if it has none. */
export interface Configuration {
  readonly variantId?: string;
  readonly variantName?: string;
  readonly specifications: readonly ShownSpecification[];
}

export type Configurations = readonly [Configuration, ...Configuration[]];

/** A drawing's `d` is another dimension than its `D`. */
const SMALL_SYMBOL = /^\p{Ll}\d*(?= |$)|(?<= )\p{Ll}\d*$/u;

function nameOf({ key, name }: Specification): string {
  return (key ?? name).trim().replace(SMALL_SYMBOL, 'small $&').toLowerCase();
}

function idOf(words: string): string {
  return (
    words
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}%]+/gu) ?? []
  ).join('-');
}

function measureOf({ value, unit }: Measure): Measure {
  return { value: unit === GAUGE_UNIT ? withAughts(value.trim()) : value.trim(), unit };
}

function shown(specification: Specification, converted?: Measure, counterpart?: Measure): ShownSpecification {
  const { key, name, untranslated } = specification;
  const { value, unit } = measureOf(converted ?? specification);
  // In lower case, megohms would be milliohms.
  const idUnit = (converted?.unit ?? untranslated?.unit ?? unit ?? '').replace(/^M(?=Ω|Pa|[WVJ]$)/, 'mega-');
  const id = idOf(`${withSignsSpelled(nameOf(specification))} ${idUnit}`);
  const shownId = idOf(`${key ?? name} ${unit ?? ''}`);
  return {
    id,
    name,
    value,
    unit,
    isConverted: converted !== undefined,
    ...(specification.isUnfiltered && { isUnfiltered: true }),
    ...(shownId !== id && { shownId }),
    ...(key !== undefined && key !== name && { key }),
    ...(untranslated && untranslated.value !== specification.value && { untranslatedValue: untranslated.value }),
    ...(counterpart && { counterpart: measureOf(counterpart) }),
  };
}

/** Drops duplicates and the other system's values, but converts one that has no counterpart, so that it does not vanish. */
export function specificationsIn(all: readonly Specification[], system: MeasurementSystem): ShownSpecification[] {
  const other = otherSystem(system);
  const given = all.filter(({ value }) => value.trim() !== '');
  const nativeNames = new Set(given.filter((specification) => specification.system !== other).map(nameOf));
  const foreign = new Map(given.filter((one) => one.system === other).map((one) => [nameOf(one), one]));

  const byId = new Map<string, ShownSpecification>();
  for (const specification of given) {
    const isForeign = specification.system === other;
    if (isForeign && (nativeNames.has(nameOf(specification)) || !isKnownUnit(specification.unit, other))) continue;
    const converted = isForeign ? convert(specification, system, specification.key ?? specification.name) : undefined;
    const counterpart = isForeign ? converted && specification : foreign.get(nameOf(specification));
    const entry = shown(specification, converted, counterpart);
    if (!byId.has(entry.id)) byId.set(entry.id, entry);
  }
  return [...byId.values()];
}

/** A variant's value takes the place of the product's, so that all variants list them in one order. */
function overridden(own: readonly Specification[], overrides: readonly Specification[]): Specification[] {
  return [...new Map([...byName(own), ...byName(overrides)]).values()].flat();
}

function byName(specifications: readonly Specification[]): Map<string, Specification[]> {
  const groups = new Map<string, Specification[]>();
  for (const specification of specifications) {
    const name = nameOf(specification);
    groups.set(name, [...(groups.get(name) ?? []), specification]);
  }
  return groups;
}

function configure({ specifications, variants }: SpecifiedProduct, system: MeasurementSystem): Configurations {
  const [first, ...others] = variants.map((variant) => ({
    variantId: variant.id,
    variantName: (system === 'Imperial' && variant.nameImperial) || variant.nameMetric,
    specifications: specificationsIn(overridden(specifications, variant.specifications), system),
  }));
  return [first ?? { specifications: specificationsIn(specifications, system) }, ...others];
}

const configurers = {
  Metric: memoizeByIdentity((product: SpecifiedProduct) => configure(product, 'Metric')),
  Imperial: memoizeByIdentity((product: SpecifiedProduct) => configure(product, 'Imperial')),
};

const KEY_FACTS = 3;

/** A source lists the most telling specifications first. Those that the visitor asked about go before even them. */
export function keyFactsOf({ specifications }: Configuration, askedIds: readonly string[] = []): ShownSpecification[] {
  const rank = ({ id }: ShownSpecification): number => (askedIds.includes(id) ? 0 : 1);
  return specifications.toSorted((a, b) => rank(a) - rank(b)).slice(0, KEY_FACTS);
}

export function configurationsOf(product: SpecifiedProduct, system: MeasurementSystem): Configurations {
  return configurers[system](product);
}
