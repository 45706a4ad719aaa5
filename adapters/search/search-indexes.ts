import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { ContentEvents } from '~/domain/content/content-changed';
import type { PageTree } from '~/domain/content/pages/page-tree';
import type { Visit } from '~/domain/content/visit';
import type { ReadCorpus } from '~/domain/search/corpus';
import type { SearchDocument, SearchIndex, SearchIndexes } from '~/domain/search/search-index';
import { SECOND } from '~/domain/shared/clock';
import { buildIndex, type RevisableIndex } from './minisearch-index';

export interface IndexLimits {
  /** Of all indexes together. Past it, the one least recently used goes. */
  readonly mostCharacters: number;
  /** For a source that changes without telling us. */
  readonly lifetimeMs: number;
}

const BUILDS_AT_ONCE = 2;
const INCOMPLETE_LIFETIME_MS = 15 * SECOND;

interface Held {
  readonly index: RevisableIndex;
  /** The pages that it answers for, once `isCurrent` has resolved with true. */
  tree: PageTree;
  isCurrent: Promise<boolean>;
}

function charactersOf({ title, description, text, trail }: SearchDocument): number {
  return title.length + description.length + text.length + trail.join('').length;
}

/** Builds each index on first use. One that has merely grown old answers while its successor is built. */
export function createSearchIndexes(readCorpus: ReadCorpus, events: ContentEvents, limits: IndexLimits): SearchIndexes {
  const inTurn = pLimit(BUILDS_AT_ONCE);
  const indexes = new LRUCache<string, Held, Visit>({
    maxSize: limits.mostCharacters,
    ttl: limits.lifetimeMs,
    allowStale: true,
    ignoreFetchAbort: true,
    noDeleteOnFetchRejection: true,
    fetchMethod: (_key, _stale, { context: visit, options }) =>
      inTurn(async () => {
        const { documents, isComplete } = await readCorpus(visit);
        const characters = documents.reduce((sum, document) => sum + charactersOf(document), 1);
        // One that is too large takes the whole room: refused, it would be built anew for every query.
        options.size = Math.min(characters, limits.mostCharacters);
        if (!isComplete) options.ttl = INCOMPLETE_LIFETIME_MS;
        const index = await buildIndex(documents, visit.locale.language);
        return { index, tree: visit.tree, isCurrent: Promise.resolve(true) };
      }),
  });

  // A build that was under way at the change ends up under a key that nobody asks for any more.
  let changes = 0;
  events.subscribe(({ tags }) => {
    if (tags) return;
    changes += 1;
    indexes.clear();
  });

  async function revise({ index }: Held, visit: Visit): Promise<boolean> {
    const { documents, isComplete } = await readCorpus(visit);
    return isComplete && index.revise(documents);
  }

  /** Search never names a page that has been withdrawn or protected: other pages bring the index in line first. */
  async function at(visit: Visit): Promise<SearchIndex> {
    const key = [changes, visit.site.id, visit.locale.code].join(' ');
    const held = await indexes.forceFetch(key, { context: visit });
    if (held.tree !== visit.tree) {
      held.tree = visit.tree;
      held.isCurrent = held.isCurrent.then((wasCurrent) => wasCurrent && revise(held, visit)).catch(() => false);
    }
    if (await held.isCurrent) return held.index;
    if (indexes.peek(key, { allowStale: true }) === held) indexes.delete(key);
    return at(visit);
  }

  return { at };
}
