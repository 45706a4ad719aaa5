import type { Visit } from '~/domain/content/visit';
import { wallTime } from '~/domain/shared/conventions';
import { pageOf, type Paged } from '~/domain/shared/paging';
import { listedReleases, teaserOf, type ArticleTeaser } from './articles';

export interface ReleaseTeaser extends ArticleTeaser {
  readonly adhoc: boolean;
  readonly year: number;
}

export interface ReleaseFilter {
  readonly year?: number;
  readonly adhocOnly: boolean;
}

export interface ReleaseList extends Paged<ReleaseTeaser> {
  readonly filter: ReleaseFilter;
  /** Every year that has a release, whatever the filter; newest first. */
  readonly years: readonly number[];
}

const RELEASES_PER_PAGE = 20;

/** A release belongs to the year of the date that it shows, which is the one in the company's time zone. */
export function listReleases(visit: Visit, filter: ReleaseFilter, page: number, timeZone: string): ReleaseList {
  const dated = listedReleases(visit).map((release) => ({
    release,
    year: wallTime(release.publicationDate, timeZone).year,
  }));
  const matching = dated.filter(
    ({ release, year }) => year === (filter.year ?? year) && (release.adhoc || !filter.adhocOnly),
  );
  const paged = pageOf(matching, page, RELEASES_PER_PAGE);
  const items = paged.items.flatMap(({ release, year }) => {
    const teaser = teaserOf(release, visit);
    return teaser ? { ...teaser, adhoc: release.adhoc, year } : [];
  });
  return { ...paged, items, filter, years: [...new Set(dated.map(({ year }) => year))] };
}
