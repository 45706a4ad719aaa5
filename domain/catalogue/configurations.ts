import { memoizeByIdentity } from '~/domain/shared/memoize';
import type { MeasurementSystem } from '~/domain/sites/country';
import type { Specification, SpecifiedProduct } from './product';
import { convert, isKnownUnit, otherSystem, type Measure } from './units';

export interface ShownSpecification extends Measure {
  /** Its name and unit as one word, by which products are compared and filtered. */
  readonly id: string;
  readonly name: string;
  /** Worked out from the other measurement system, and so approximate. */
  readonly isConverted: boolean;
}

/** A product as it can be ordered: one of its variants, or the product itself if it has none. */
export interface Configuration {
  readonly variantId?: string;
  readonly variantName?: string;
  readonly specifications: readonly ShownSpecification[];
}

export type Configurations = readonly [Configuration, ...Configuration[]];

function nameOf({ key, name }: Specification): string {
  return (key ?? name).trim().toLowerCase();
}

function shown(specification: Specification, converted?: Measure): ShownSpecification {
  const { value, unit } = converted ?? specification;
  const words = `${nameOf(specification)} ${unit ?? ''}`.normalize('NFKC').toLowerCase();
  const id = (words.match(/[\p{L}\p{M}\p{N}%]+/gu) ?? []).join('-');
  return { id, name: specification.name, value: value.trim(), unit, isConverted: converted !== undefined };
}

/** Drops duplicates and the other system's values, but converts one that has no counterpart, so that it does not vanish. */
export function specificationsIn(all: readonly Specification[], system: MeasurementSystem): ShownSpecification[] {
  const other = otherSystem(system);
  const given = all.filter(({ value }) => value.trim() !== '');
  const nativeNames = new Set(given.filter((specification) => specification.system !== other).map(nameOf));

  const byId = new Map<string, ShownSpecification>();
  for (const specification of given) {
    const isForeign = specification.system === other;
    if (isForeign && (nativeNames.has(nameOf(specification)) || !isKnownUnit(specification.unit, other))) continue;
    const entry = shown(specification, isForeign ? convert(specification, system, nameOf(specification)) : undefined);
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
