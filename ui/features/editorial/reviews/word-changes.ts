import { diffWordsWithSpace } from 'diff';

export type Stretch = string | { readonly removed: string; readonly added: string };

/** Beyond this, a text counts as rewritten, and comparing it word by word would only take long. */
const MOST_EDITS = 600;
const CONTEXT = 100;

/** Changed words in a row are one change, and a long stretch without any loses its middle. */
export function wordChanges(before: string, after: string): Stretch[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ removed: before, added: after }];

  const stretches: Stretch[] = [];
  for (const [index, { value, added, removed }] of parts.entries()) {
    const last = stretches.at(-1);
    const isGap = value === ' ' && typeof last === 'object' && index < parts.length - 1;
    if (added || removed || isGap) {
      const change = typeof last === 'object' ? last : { removed: '', added: '' };
      if (change === last) stretches.pop();
      stretches.push({ removed: change.removed + (added ? '' : value), added: change.added + (removed ? '' : value) });
    } else {
      stretches.push(
        value.length > 3 * CONTEXT ? `${value.slice(0, CONTEXT)} … ${value.slice(-CONTEXT)}`.toWellFormed() : value,
      );
    }
  }
  return stretches;
}
