import type { Catalogue } from '~/domain/catalogue/catalogue';
import type { Comparisons } from '~/domain/catalogue/comparisons';
import type { Spreadsheets } from '~/domain/spreadsheets/spreadsheets';

export interface CatalogueServices {
  readonly catalogue: Catalogue;
  readonly comparisons: Comparisons;
  readonly spreadsheets: Spreadsheets;
  /** Where browsers keep the comparison basket. */
  readonly basketKey: string;
}
