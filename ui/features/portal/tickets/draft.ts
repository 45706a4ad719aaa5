import * as z from 'zod/mini';
import { readStored, writeStored } from '~/ui/kit/browser-storage';

const draftSchema = z.object({
  values: z.record(z.string(), z.string()),
  attachments: z.array(z.object({ id: z.string(), fileName: z.string(), mimeType: z.string(), size: z.number() })),
});

export type Draft = z.infer<typeof draftSchema>;

/** One for each user, so that people who share a workshop's computer do not get each other's. */
export function draftKey(userId: string, ticketId = 'new'): string {
  return `millwright-ticket-draft:${userId}:${ticketId}`;
}

export function readDraft(storageKey: string): Draft | undefined {
  try {
    return draftSchema.parse(JSON.parse(readStored(storageKey) ?? ''));
  } catch {
    return undefined;
  }
}

const WRITTEN_FIELDS = ['subject', 'description', 'comment', 'machineName', 'serialNumber'];

/** Null while the form holds nothing but choices. */
export function draftText(form: HTMLFormElement, attachments: Draft['attachments']): string | null {
  const fields = [...new FormData(form)].filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  const isWritten = attachments.length > 0 || fields.some(([name, value]) => WRITTEN_FIELDS.includes(name) && value);
  return isWritten ? JSON.stringify({ values: Object.fromEntries(fields), attachments } satisfies Draft) : null;
}

export function forgetIfSent(storageKey: string, sentKey: string | null): void {
  if (readDraft(storageKey)?.values.key === sentKey) writeStored(storageKey, null);
}
