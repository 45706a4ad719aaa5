import { isDeepStrictEqual } from 'node:util';
import type { SearchDocument } from '~/domain/search/search-index';

const addressOf = ({ type, segments }: SearchDocument): string => `${type} ${segments.join('/')}`;

export function isPage({ type }: SearchDocument): boolean {
  return type === 'page' || type === 'story' || type === 'mediaRelease';
}

/** What turns the documents that an index holds, by their ids, into the next ones. */
export function differenceOf(
  held: readonly (SearchDocument | undefined)[],
  next: readonly SearchDocument[],
): { added: SearchDocument[]; goneIds: number[] } {
  const idsByAddress = new Map(held.flatMap((document, id) => (document ? [[addressOf(document), id] as const] : [])));
  const keptIds = new Set<number>();
  const added = next.filter((document) => {
    const id = idsByAddress.get(addressOf(document));
    const isKept = id !== undefined && isDeepStrictEqual(held[id], document);
    if (isKept) keptIds.add(id);
    return !isKept;
  });
  return { added, goneIds: held.flatMap((document, id) => (document && !keptIds.has(id) ? [id] : [])) };
}
