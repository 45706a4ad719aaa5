import { createPageTextReader } from '~/adapters/search/page-texts';
import { createSearchIndexes } from '~/adapters/search/search-indexes';
import { createSqlMissedSearches } from '~/adapters/sql/search/sql-missed-searches';
import { createCorpusReader } from '~/domain/search/corpus';
import { createMissedSearches, type MissedSearches } from '~/domain/search/missed-searches';
import { createSearch, type Search } from '~/domain/search/search';
import type { SearchIndexes } from '~/domain/search/search-index';
import { HOUR, SECOND } from '~/domain/shared/clock';
import { from, type Area } from '../wiring';

export interface SearchDependencies {
  searchIndexes: SearchIndexes;
  search: Search;
  missedSearches: MissedSearches;
}

declare module '../dependencies' {
  interface Dependencies extends SearchDependencies {}
}

export const searchArea: Area<SearchDependencies> = {
  provides: {
    searchIndexes: from(
      ['content', 'contentSource', 'catalogueIndex', 'contentEvents', 'logger', 'settings'],
      ({ contentSource, contentEvents, settings: { search, cache }, ...sources }) => {
        // Past the data cache, from which every page's blocks would push out what visitors need.
        const readPageText = createPageTextReader(contentSource, search.mostCharacters);
        const limits = { mostCharacters: search.mostCharacters, lifetimeMs: cache.dataLifetimeMs };
        return createSearchIndexes(createCorpusReader({ ...sources, readPageText }), contentEvents, limits);
      },
    ),
    search: from(['sites', 'searchIndexes'], createSearch),
    missedSearches: from(['database', 'rateLimits', 'clock'], ({ database, ...ports }) =>
      createMissedSearches(createSqlMissedSearches(database), ports),
    ),
  },

  jobs: from(['missedSearches'], ({ missedSearches }) => [
    { name: 'missed searches', everyMs: 10 * SECOND, run: missedSearches.save },
    { name: 'old missed searches', everyMs: HOUR, run: missedSearches.forgetOld },
  ]),
};
