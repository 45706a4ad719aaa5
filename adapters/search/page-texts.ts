import { LRUCache } from 'lru-cache';
import type { ContentPort } from '~/domain/content/content-port';
import { textOfBlocks } from '~/domain/search/block-text';
import type { ReadPageText } from '~/domain/search/corpus';

/** Reads each version of a page once, however many locales show it and however often their indexes are rebuilt. */
export function createPageTextReader(source: Pick<ContentPort, 'blocks'>, mostCharacters: number): ReadPageText {
  const texts = new LRUCache<string, string, () => Promise<string>>({
    maxSize: mostCharacters,
    sizeCalculation: (text, key) => text.length + key.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: read }) => read(),
  });
  return ({ id, updatedAt }, language) =>
    texts.forceFetch([id, language, updatedAt].join(' '), {
      context: async () => textOfBlocks((await source.blocks(id, language, 'PUBLISHED')) ?? []),
    });
}
