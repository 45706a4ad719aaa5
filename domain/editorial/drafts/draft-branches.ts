import type { PageDocument, PageSummary } from '../../content/pages/page';
import { parentIdsOf } from '../neighbourhood';
import type { PublishingStore } from '../publishing-store';

/** The drafts of these pages, and of all above them. */
export async function draftBranchesOf(pageIds: readonly string[], store: PublishingStore): Promise<PageDocument[]> {
  const drafts = new Map<string, PageDocument>();
  for (let wanted = pageIds; wanted.length > 0;) {
    const level = (await store.pages(wanted)).map(({ draft }) => draft);
    for (const draft of level) drafts.set(draft.facts.id, draft);
    wanted = level.flatMap(parentIdsOf).filter((id) => !drafts.has(id));
  }
  return [...drafts.values()];
}

export function summaryOfDraft({ facts, texts }: PageDocument): PageSummary {
  return { ...facts, headings: texts, isPublished: false, updatedAt: '' };
}
