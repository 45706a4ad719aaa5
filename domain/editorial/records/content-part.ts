import type { ContentSnapshot, StagedPage } from '../../content/import/snapshot';
import { mention } from '../../content/pages/mentions';
import { menuPageIdsOf, parentIdsOf } from '../neighbourhood';
import type { PublishingStore } from '../publishing-store';

/**
 * Every record, with these pages and all that decide who gets a download. The rest of the site neither affects a
 * change to a record nor is affected by it.
 */
export async function contentAround(pageIds: readonly string[], store: PublishingStore): Promise<ContentSnapshot> {
  const records = await store.records();
  const offering = await store.mentioning([...new Set(records.files.map(({ slug }) => mention('file', slug)))]);
  const pages = new Map<string, StagedPage>();
  let wanted = [
    ...pageIds,
    ...offering,
    ...menuPageIdsOf(records),
    ...records.files.flatMap(({ protectedBy }) => protectedBy ?? []),
  ];
  while (wanted.length > 0) {
    const level = await store.pages([...new Set(wanted)]);
    for (const page of level) pages.set(page.draft.facts.id, page);
    wanted = level
      .flatMap(({ draft, published }) => [draft, published ?? draft].flatMap(parentIdsOf))
      .filter((id) => !pages.has(id));
  }
  // In the store's order, by which the first of several pages that guard a file is chosen.
  return { ...records, pages: [...pages].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, page]) => page) };
}
