import type { Collection } from '~/domain/editorial/records/record-fields';
import { useEditorAddress } from '~/ui/staff/use-editor-address';

interface Addresses {
  page(pageId: string, language?: string): string;
  records(collection: Collection | 'texts'): string;
  record(collection: Collection, key: string, language?: string): string;
}

export function useAddresses(): Addresses {
  const root = useEditorAddress();
  return {
    page: (pageId, language) => `${root}/pages/${encodeURIComponent(pageId)}${language ? `?language=${language}` : ''}`,
    records: (collection) => `${root}/site/${collection}`,
    // A redirect's key is a path, so a key goes in the query.
    record: (collection, key, language) =>
      `${root}/site/${collection}/edit?${new URLSearchParams({ key, ...(language && { language }) }).toString()}`,
  };
}
