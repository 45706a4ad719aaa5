import { PARAMETERS } from './catalogue-query';

/** A product in one of its variants. The same product may be picked twice, to compare two of them. */
export interface ProductPick {
  readonly slug: string;
  readonly variantId?: string;
}

export const MOST_COMPARED = 20;

const VARIANT_MARK = '.';

export function writePick({ slug, variantId }: ProductPick): string {
  // A mark within the slug is escaped, so that the first one always starts the variant.
  const escaped = slug.replaceAll('%', '%25').replaceAll(VARIANT_MARK, '%2E');
  return variantId ? escaped + VARIANT_MARK + variantId : escaped;
}

export function readPick(text: string): ProductPick {
  const [escaped = '', ...rest] = text.split(VARIANT_MARK);
  const slug = escaped.replaceAll('%2E', VARIANT_MARK).replaceAll('%25', '%');
  return { slug, variantId: rest.join(VARIANT_MARK) || undefined };
}

export function picksIn(query: URLSearchParams): ProductPick[] {
  return query
    .getAll(PARAMETERS.compared)
    .map(readPick)
    .filter(({ slug }) => slug !== '');
}

export function isDifferencesOnly(query: URLSearchParams): boolean {
  return query.get(PARAMETERS.differencesOnly) === 'true';
}

export interface ComparisonOptions {
  readonly units?: string;
  readonly differencesOnly?: boolean;
}

/** With its question mark. */
export function comparisonQuery(
  picks: readonly ProductPick[],
  { units, differencesOnly }: ComparisonOptions = {},
): string {
  const query = new URLSearchParams(picks.map((pick) => [PARAMETERS.compared, writePick(pick)]));
  if (units) query.set(PARAMETERS.units, units);
  if (differencesOnly) query.set(PARAMETERS.differencesOnly, 'true');
  return query.size === 0 ? '' : `?${query.toString()}`;
}
