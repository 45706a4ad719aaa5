import * as z from 'zod/mini';
import { MOST_LINES } from '~/domain/parts/basket';
import { draftKey, readDraft, type Draft } from '~/ui/features/tickets/draft';
import { writeStored } from '~/ui/kit/browser-storage';
import { useStored } from '~/ui/kit/use-browser';

const storedLines = z.array(z.object({ articleNumber: z.string(), name: z.string(), quantity: z.string() }));

/** Its quantity is as typed. */
export type BasketLine = z.infer<typeof storedLines>[number];

export interface Basket {
  readonly key: string;
  readonly lines: readonly BasketLine[];
  readonly remark: string;
  readonly isFull: boolean;
  /** Leaves a part that is in it already as it is. */
  add(lines: readonly BasketLine[]): void;
  change(patch: Partial<Pick<Basket, 'lines' | 'remark'>>): void;
}

function linesIn(json = '[]'): BasketLine[] {
  try {
    return storedLines.parse(JSON.parse(json));
  } catch {
    return [];
  }
}

/** It is kept as a ticket's draft, and so goes once the ticket has arrived, or with signing out. */
export function useBasket(userId: string, code: string, freshKey: string): Basket {
  const storageKey = draftKey(userId, `parts:${code}`);
  const values = (useStored(storageKey) && readDraft(storageKey)?.values) || {};
  const { key = freshKey, remark = '' } = values;
  const lines = linesIn(values['lines']);

  const change: Basket['change'] = (patch) => {
    const next = { lines, remark, ...patch };
    const draft: Draft = { attachments: [], values: { key, remark: next.remark, lines: JSON.stringify(next.lines) } };
    writeStored(storageKey, JSON.stringify(draft));
  };
  return {
    key,
    lines,
    remark,
    change,
    isFull: lines.length >= MOST_LINES,
    add(added) {
      const all = [...lines, ...added];
      change({
        lines: all.filter((line) => line === all.find(({ articleNumber }) => articleNumber === line.articleNumber)),
      });
    },
  };
}
