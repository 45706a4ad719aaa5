import type { Problem } from '~/domain/transfer/import-report';
import type { Row } from '~/domain/transfer/spreadsheets/row';
import type { Cell } from '~/domain/transfer/spreadsheets/spreadsheets';
import { withSignsSpelled } from '../../signs';
import { headingOf } from '../columns';
import { slugOf } from '../slugs';
import { specificationColumn } from '../specification-columns';
import type { ForeignRows, Specification } from './foreign-rows';
import type { Layout, Target } from './layout';
import { tellingNamesakesApart } from './namesakes';
import { keysOf, type ProductGroup } from './product-groups';

/** A row of the template, under the number of the row that it comes from. */
export interface MappedRow {
  readonly line: number;
  readonly cells: Readonly<Record<string, string>>;
  readonly specifications: readonly Specification[];
}

export type Notice = Omit<Problem, 'file'>;

const RELATIONS = new Set(['Related', 'Components', 'Services']);
const BETWEEN = ' | ';

/** Always with its signs, so that "Model 100+" gets the same slug whichever other products the file has. */
const slugFor = (text: string): string => slugOf(withSignsSpelled(text));
const keyOf = ({ heading }: Specification): string | undefined => specificationColumn(heading);

export function cellOf({ cells, specifications }: MappedRow, key: string): Cell {
  return cells[key] ?? specifications.find((one) => keyOf(one) === key)?.cell ?? '';
}

export function mapRows(
  groups: readonly ProductGroup[],
  layout: Layout,
  foreign: ForeignRows,
  notices: Notice[],
): MappedRow[] {
  const columns = layout.targets.filter(({ isSpecification }) => !isSpecification);

  function valuesOf({ head, rows }: ProductGroup, target: Target): string[] {
    const isGathered = target.heading === 'Images' || RELATIONS.has(target.heading);
    const lists = (head && !isGathered ? [head] : rows).flatMap((row) => foreign.lists(row, target));
    return isGathered ? [...new Set(lists.flat())] : (lists[0] ?? []);
  }

  const products = groups.map((group) => {
    const values = new Map(columns.map((target) => [target.heading, valuesOf(group, target)]));
    const names = [...values].flatMap(([heading, some]) => (headingOf(heading) === 'Name' ? some : []));
    const [name = ''] = [...(values.get('Slug') ?? []), ...(values.get('Name') ?? []), ...names];
    const [first] = group.rows;
    if (!group.head && layout.keys.length > 0 && !values.has('Slug')) {
      first.report(layout.parent[0] ?? '', `no row of the file is "${foreign.first(first, layout.parent)}"`);
    }
    return { group, values, slug: slugFor(name) };
  });

  const slugs = new Map(
    products.flatMap(({ group: { rows }, slug }) =>
      rows.flatMap((row) =>
        [...keysOf(row, layout, foreign), foreign.first(row, layout.parent)].map((key) => [key, slug] as const),
      ),
    ),
  );
  const apart = tellingNamesakesApart(products.flatMap(({ values }) => values.get('Classification') ?? []));

  function textOf({ heading, rule, sources }: Target, { group, values, slug }: (typeof products)[number]): string {
    const written = values.get(heading) ?? [];
    const place = { line: group.rows[0].line, column: sources[0] };
    if (written.length === 0 && rule.default !== undefined) {
      notices.push({ ...place, cause: `the ${heading.toLowerCase()} is empty, and becomes "${rule.default}"` });
      return rule.default;
    }
    if (heading === 'Classification') return written.map(apart).join(BETWEEN);
    if (!RELATIONS.has(heading) || layout.keys.length === 0) return written.join(BETWEEN);
    for (const key of written.filter((one) => !slugs.has(one))) {
      notices.push({ ...place, cause: `"${key}" is not among the imported products, so the link to it is left out` });
    }
    return [...new Set(written.flatMap((key) => slugs.get(key) ?? []))].filter((other) => other !== slug).join(BETWEEN);
  }

  function namesOf(row: Row): [column: string, name: string][] {
    return Array.from(layout.variantNames, ([column, sources]): [string, string] => [
      column,
      sources
        .map((source) => foreign.text(row, source).replaceAll('\\,', ','))
        .filter(Boolean)
        .join(' / '),
    ]).filter(([, name]) => name !== '');
  }

  function variantsOf({ head, rows }: ProductGroup): Row[] {
    const variants = rows.filter(
      (row) => row !== head && (namesOf(row).length > 0 || foreign.first(row, layout.variantId)),
    );
    // A system that gives every product a variant leaves the only one without a name.
    return !head && variants.length === 1 && variants.every((row) => namesOf(row).length === 0) ? [] : variants;
  }

  return products.flatMap((product): MappedRow[] => {
    const { group, slug } = product;
    const [first] = group.rows;
    const variantRows = variantsOf(group);
    const read = group.rows.map((row) => ({
      row,
      isVariant: variantRows.includes(row),
      all: foreign.specifications(row, first),
    }));
    const variants = read
      .filter(({ isVariant }) => isVariant)
      .map(({ row, all }): MappedRow => {
        const names = namesOf(row);
        const id = foreign.first(row, layout.variantId) || (names[0]?.[1] ?? '');
        const cells = {
          'Row type': 'variant',
          Slug: slug,
          Variant: slugFor(id),
          ...Object.fromEntries(names.length > 0 ? names : [['Name', id]]),
        };
        return { line: row.line, cells, specifications: all.filter(({ ofProduct }) => !ofProduct) };
      });
    // A product's own row may list the values that its variants choose from.
    const isVaried = (one: Specification): boolean =>
      variants.length > 0 &&
      variants.every(({ specifications }) => specifications.some((own) => keyOf(own) === keyOf(one)));
    const specifications = read
      .flatMap(({ isVariant, all }) => all.filter(({ ofProduct }) => ofProduct || !isVariant))
      .filter((one) => !isVaried(one));
    const cells = {
      ...Object.fromEntries(columns.map((target) => [target.heading, textOf(target, product)])),
      Slug: slug,
    };
    return [{ line: first.line, cells, specifications }, ...variants];
  });
}
