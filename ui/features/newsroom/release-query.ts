import type { ReleaseFilter } from '~/domain/newsroom/releases';

export function readReleaseFilter(query: URLSearchParams): ReleaseFilter {
  const year = query.get('year') ?? '';
  return { year: /^\d{4}$/.test(year) ? Number(year) : undefined, adhocOnly: query.get('adhoc') === 'true' };
}

export function releaseQuery({ year, adhocOnly }: ReleaseFilter): string {
  const query = new URLSearchParams();
  if (year !== undefined) query.set('year', String(year));
  if (adhocOnly) query.set('adhoc', 'true');
  return query.toString();
}
