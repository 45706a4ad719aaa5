import type { Configuration, Configurations } from './configurations';
import { facetsOf, spanOf, type ChoiceFacet, type Facet, type RangeFacet } from './facets';
import { readTypedNumber, spanBetween, type Limit, type Span } from './figures';

export interface Bound {
  readonly parameter: string;
  readonly typed: string;
  /** Absent if nothing was typed, or something that is no number. */
  readonly value?: number;
}

export interface RangeFilter extends RangeFacet {
  readonly from: Bound;
  readonly to: Bound;
}

export interface Choice {
  readonly value: string;
  readonly isChosen: boolean;
  /** How many products have it, among those that the other filters leave. */
  readonly count: number;
}

export interface ChoiceFilter extends Omit<ChoiceFacet, 'values'> {
  readonly parameter: string;
  readonly choices: readonly Choice[];
}

export type Filter = RangeFilter | ChoiceFilter;

export interface Filterable {
  readonly configurations: Configurations;
}

export interface Filtered<Item> {
  readonly filters: readonly Filter[];
  /** Each with only the configurations that meet every filter. */
  readonly matches: readonly Item[];
}

const LONGEST_NUMBER = 24;

export function isActive(filter: Filter): boolean {
  return filter.type === 'choice'
    ? filter.choices.some(({ isChosen }) => isChosen)
    : filter.from.value !== undefined || filter.to.value !== undefined;
}

export function isUnreadable({ typed, value }: Bound): boolean {
  return typed !== '' && value === undefined;
}

export function boundParameters(id: string): Readonly<Record<'from' | 'to', string>> {
  return { from: `from.${id}`, to: `to.${id}` };
}

export function isBoundParameter(name: string): boolean {
  return Object.values(boundParameters('')).some((prefix) => name.startsWith(prefix));
}

export function parametersOf(filter: Filter): string[] {
  return filter.type === 'choice' ? [filter.parameter] : [filter.from.parameter, filter.to.parameter];
}

/**
 * Narrows a list by the filters in a query. One variant must meet them all: a machine that takes thick wire
 * in one variant and thin wire in another does not take both. `group` is the locale's thousands mark.
 */
export function applyFilters<Item extends Filterable>(
  items: readonly Item[],
  query: URLSearchParams,
  group: string,
): Filtered<Item> {
  const filters = facetsOf(items.map((item) => item.configurations)).map((facet) => readFilter(facet, query, group));
  const active = filters.filter(isActive);
  const matches = narrow(items, active);

  const counted = filters.map((filter) => {
    if (filter.type !== 'choice') return filter;
    const others = active.filter((other) => other !== filter);
    return withCounts(filter, others.length === active.length ? matches : narrow(items, others));
  });
  return { filters: counted, matches };
}

function readFilter(facet: Facet, query: URLSearchParams, group: string): Filter {
  if (facet.type === 'choice') {
    const { values, ...named } = facet;
    const parameter = `is.${facet.id}`;
    const chosen = query.getAll(parameter);
    return {
      ...named,
      parameter,
      choices: values.map((value) => ({ value, isChosen: chosen.includes(value), count: 0 })),
    };
  }
  const bound = (parameter: string): Bound => {
    const typed = query.get(parameter)?.trim() ?? '';
    const value =
      typed.length > LONGEST_NUMBER ? undefined : readTypedNumber(typed.replace(facet.unit ?? '', ''), group);
    return { parameter, typed: typed.slice(0, LONGEST_NUMBER), value };
  };
  const { from, to } = boundParameters(facet.id);
  return { ...facet, from: bound(from), to: bound(to) };
}

function narrow<Item extends Filterable>(items: readonly Item[], filters: readonly Filter[]): Item[] {
  return items.flatMap((item) => {
    const [first, ...others] = item.configurations.filter((candidate) =>
      filters.every((filter) => meets(candidate, filter)),
    );
    return first ? [{ ...item, configurations: [first, ...others] }] : [];
  });
}

function meets({ specifications }: Configuration, filter: Filter): boolean {
  const specification = specifications.find(({ id }) => id === filter.id);
  if (!specification) return false;
  if (filter.type === 'choice')
    return filter.choices.some(({ value, isChosen }) => isChosen && value === specification.value);

  const span = spanOf(specification);
  if (!span) return false;
  const [from, to] = [filter.from.value, filter.to.value];
  return filter.type === 'capability'
    ? covers(reachOf(span), spanBetween(from ?? to ?? 0, to ?? from ?? 0))
    : covers(spanBetween(from ?? -Infinity, to ?? Infinity), span);
}

function reachOf({ least, most, openEnd }: Limit): Span {
  return { least: openEnd === 'least' ? -Infinity : least, most: openEnd === 'most' ? Infinity : most };
}

function covers(outer: Span, inner: Span): boolean {
  return outer.least <= inner.least && inner.most <= outer.most;
}

function withCounts(filter: ChoiceFilter, items: readonly Filterable[]): ChoiceFilter {
  const valuesByItem = items.map(({ configurations }) =>
    configurations.map(({ specifications }) => specifications.find(({ id }) => id === filter.id)?.value),
  );
  const choices = filter.choices.map((choice) => ({
    ...choice,
    count: valuesByItem.filter((values) => values.includes(choice.value)).length,
  }));
  return { ...filter, choices };
}
