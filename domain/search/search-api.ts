import type { Language } from '~/domain/shared/language';
import type { ResultType } from './search-index';

export const SUGGEST_API = '/api/search-proxy/suggest';

/** In UTF-16 units, as a form field's `maxlength` counts. */
export const LONGEST_QUERY = 200;

export interface SearchRecord {
  /** Plain text. */
  readonly title: string;
  /** Escaped HTML, with the query's words in `em`. */
  readonly description: string;
  readonly url: string;
  readonly type: ResultType;
  readonly language: Language;
  readonly thumbnailUrl?: string;
}
