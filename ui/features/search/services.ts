import type { Search } from '~/domain/search/search';

export interface SearchServices {
  readonly search: Search;
}
