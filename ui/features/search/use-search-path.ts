import { SEARCH_SEGMENT } from '~/domain/routing/areas';
import { useDocumentData } from '~/ui/shell/document-data';

/** The results page of the current site and locale. */
export function useSearchPath(): string {
  return `${useDocumentData().homePath}/${SEARCH_SEGMENT}`;
}
