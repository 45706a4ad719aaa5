import type { MeasurementSystem } from '~/domain/sites/country';
import { configurationsOf, type ShownSpecification } from './configurations';
import { GAUGE_UNIT } from './figures';
import {
  applyFilters,
  boundParameters,
  isActive,
  isBoundParameter,
  parametersOf,
  type Filter,
  type RangeFilter,
} from './filters';
import type { SpecifiedProduct } from './product';
import { convertFigure, otherSystem } from './units';

export type QueryChanges = Readonly<Record<string, string | undefined>>;

/** What must change in the query for the visitor's figures to ask the same in the `target` system. */
export function restateFilters(
  filters: readonly Filter[],
  products: readonly SpecifiedProduct[],
  target: MeasurementSystem,
): QueryChanges {
  const ranges = filters.filter((filter) => filter.type !== 'choice').filter(isActive);
  if (ranges.length === 0) return {};
  const shown = products.flatMap((product) => configurationsOf(product, target).flatMap((one) => one.specifications));
  return Object.fromEntries(ranges.flatMap((filter) => Object.entries(restate(filter, shown, target))));
}

interface FilteredList {
  readonly products: readonly SpecifiedProduct[];
  readonly filters: readonly Filter[];
  readonly system: MeasurementSystem;
  readonly query: URLSearchParams;
  readonly group: string;
}

/** An address that came from a country with the other system asks in that system's units. Nothing if it does not. */
export function restateForeignFilters({
  products,
  filters,
  system,
  query,
  group,
}: FilteredList): QueryChanges | undefined {
  const own = new Set(filters.flatMap(parametersOf));
  const foreign = new URLSearchParams([...query].filter(([name]) => isBoundParameter(name) && !own.has(name)));
  if (foreign.size === 0) return undefined;

  const items = products.map((product) => ({ configurations: configurationsOf(product, otherSystem(system)) }));
  const changes = restateFilters(applyFilters(items, foreign, group).filters, products, system);
  // Only a filter that this list offers, and that the visitor has not set, takes a figure.
  const taken = Object.entries(changes).filter(
    ([name, value]) => value !== undefined && own.has(name) && !query.get(name),
  );
  const dropped = Object.keys(changes).filter((name) => foreign.has(name));
  return taken.length === 0 ? undefined : Object.fromEntries([...dropped.map((name) => [name, undefined]), ...taken]);
}

function restate(filter: RangeFilter, shown: readonly ShownSpecification[], target: MeasurementSystem): QueryChanges {
  const counterpart = shown.find(({ name, unit }) => name === filter.name && unit !== filter.unit);
  if (!counterpart) return {};

  const given = [filter.from.value, filter.to.value];
  const units = { from: filter.unit, to: counterpart.unit };
  const figures = given.map((value) => (value === undefined ? undefined : convertFigure(value, units, target)));
  if (given.some((value, at) => value !== undefined && figures[at] === undefined)) return {};

  // A thicker wire has a smaller gauge.
  const [from, to] = [units.from, units.to].includes(GAUGE_UNIT) ? figures.toReversed() : figures;
  const parameters = boundParameters(counterpart.id);
  return {
    [filter.from.parameter]: undefined,
    [filter.to.parameter]: undefined,
    [parameters.from]: from,
    [parameters.to]: to,
  };
}
