import { createAsyncValue } from '~/adapters/async-context/async-value';
import { tagsOf, type ContentChange, type ContentEvents } from '~/domain/content/content-changed';
import type { CoalescingEvents } from '~/domain/content/import/import-ports';

export function coalescing<Events extends ContentEvents>(events: Events): Events & CoalescingEvents {
  const heldBack = createAsyncValue<ContentChange[]>();
  return {
    ...events,
    async raise(change: ContentChange) {
      const held = heldBack.current();
      if (held) held.push(change);
      else await events.raise(change);
    },
    async asOne(work) {
      const changes: ContentChange[] = [];
      const value = await heldBack.run(changes, work);
      if (changes.length > 0) await events.raise(sumOf(changes));
      return value;
    },
  };
}

function sumOf(changes: readonly ContentChange[]): ContentChange {
  const scopes = [...new Set(changes.flatMap((change) => change.scopes))];
  return changes.some(({ tags }) => tags) ? { scopes, tags: [...new Set(changes.flatMap(tagsOf))] } : { scopes };
}
