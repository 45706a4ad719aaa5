import { chooseConfiguration } from './choose-configuration';
import type { ProductPick } from './comparison-address';
import type { Configuration, Configurations, ShownSpecification } from './configurations';
import { readSpan } from './figures';
import type { ProductTeaser } from './teasers';

export interface ComparedProduct extends ProductTeaser {
  readonly configurations: Configurations;
}

export interface Column<Picked extends ProductPick = ProductPick> {
  readonly pick: Picked;
  readonly product: ComparedProduct;
  readonly chosen: Configuration;
}

export interface Row {
  readonly id: string;
  readonly name: string;
  readonly unit?: string;
  /** One for each column. Nothing where the specification does not apply. */
  readonly cells: readonly (ShownSpecification | undefined)[];
  readonly differs: boolean;
}

/** Leaves out a pick whose product has gone, or is not offered. */
export function columnsOf<Picked extends ProductPick>(
  picks: readonly Picked[],
  products: readonly ComparedProduct[],
): Column<Picked>[] {
  return picks.flatMap((pick) => {
    const product = products.find(({ slug }) => slug === pick.slug);
    return product ? [{ pick, product, chosen: chooseConfiguration(product.configurations, pick.variantId) }] : [];
  });
}

/** Names each variant outright, so that a shared address keeps its meaning when a product's first variant changes. */
export function picksOf(columns: readonly Column[]): ProductPick[] {
  return columns.map(({ product, chosen }) => ({ slug: product.slug, variantId: chosen.variantId }));
}

export function canHideIdentical(columns: readonly Column[]): boolean {
  return columns.length > 1;
}

export function rowsOf(columns: readonly Column[], hideIdentical = false): Row[] {
  const named = new Map<string, ShownSpecification>();
  for (const specification of columns.flatMap(({ chosen }) => chosen.specifications)) {
    if (!named.has(specification.id)) named.set(specification.id, specification);
  }
  const rows = [...named.values()].map(({ id, name, unit }) => {
    const cells = columns.map(({ chosen }) => chosen.specifications.find((specification) => specification.id === id));
    return { id, name, unit, cells, differs: new Set(cells.map(meaningOf)).size > 1 };
  });
  return hideIdentical && canHideIdentical(columns) ? rows.filter(({ differs }) => differs) : rows;
}

/** `6` and `6.0` are the same measure, as `Yes` and `yes` are the same word. Without a unit, 2.1 and 2.10 may be versions. */
function meaningOf(cell: ShownSpecification | undefined): string | undefined {
  const span = cell?.unit ? readSpan(cell.value) : undefined;
  return span ? `${span.least} ${span.most}` : cell?.value.toLowerCase();
}
