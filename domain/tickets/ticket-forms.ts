import { z } from 'zod';
import { isTimeZone } from '~/domain/shared/local-time';
import { textKey } from '~/domain/shared/texts';
import { tidyLine, tidyParagraphs } from '~/domain/shared/typed-text';
import { madeChoices } from './choice-schemas';
import { CLOSURE_REASONS, MOST_ATTACHMENTS, TICKET_STATUSES } from './ticket';

export const LONGEST_LINE = 200;
export const LONGEST_TEXT = 10_000;

const INVALID = { error: textKey('form.invalid') };
const TOO_LONG = { error: textKey('form.tooLong') };

const typed = z.string(INVALID).default('').transform(tidyParagraphs);
const optionalText = typed.refine(({ length }) => length <= LONGEST_TEXT, TOO_LONG);
const optionalLine = typed.transform(tidyLine).refine(({ length }) => length <= LONGEST_LINE, TOO_LONG);

const isGiven = (text: string): boolean => text !== '';

const message = {
  /** Tells a message that is sent again from a new one with the same words. */
  key: optionalLine,
  attachments: z
    .preprocess((ids) => (typeof ids === 'string' ? ids.split(',').filter(isGiven) : ids), z.array(z.string(), INVALID))
    .default([])
    .refine(({ length }) => length <= MOST_ATTACHMENTS, { error: textKey('uploads.tooMany') }),
};

export const newTicketForm = z.object({
  ...message,
  location: typed.refine(isGiven, { error: textKey('tickets.errors.location') }),
  machine: typed.refine(isGiven, { error: textKey('tickets.errors.machine') }),
  machineName: optionalLine,
  serialNumber: optionalLine,
  ...madeChoices,
  subject: optionalLine.refine(isGiven, { error: textKey('tickets.errors.subject') }),
  description: optionalText.refine(isGiven, { error: textKey('tickets.errors.description') }),
});

export type NewTicketForm = z.output<typeof newTicketForm>;

export const COMMENT_MISSING = textKey('tickets.errors.comment');

/** A photo alone is a comment too. */
export function isWritten({ comment, attachments }: { comment: string; attachments: readonly string[] }): boolean {
  return comment !== '' || attachments.length > 0;
}

export const commentForm = z
  .object({ ...message, comment: optionalText })
  .refine(isWritten, { error: COMMENT_MISSING, path: ['comment'] });

/** What comes with a form, but does not make it another message. */
export const circumstancesForm = z.object({
  seen: z
    .union([
      z.int().nonnegative(),
      z
        .string()
        .regex(/^\d{1,6}$/)
        .transform(Number),
    ])
    .optional()
    .catch(undefined),
  timeZone: z.string().max(LONGEST_LINE).refine(isTimeZone).optional().catch(undefined),
});

export const ticketCommand = z.discriminatedUnion(
  'intent',
  [
    z
      .object({ ...message, intent: z.literal('comment'), comment: optionalText })
      .refine(isWritten, { error: COMMENT_MISSING, path: ['comment'] }),
    z.object({
      ...message,
      intent: z.literal('close'),
      comment: optionalText,
      reason: z.enum(CLOSURE_REASONS, { error: textKey('tickets.errors.reason') }),
    }),
    z.object({ ...message, intent: z.literal('reopen'), comment: optionalText }),
    z.object({
      ...message,
      intent: z.literal('reply'),
      comment: optionalText,
      status: z.enum(TICKET_STATUSES, INVALID).optional(),
      proposedStatus: z.enum(TICKET_STATUSES, INVALID).optional(),
    }),
  ],
  INVALID,
);

export type TicketCommand = z.output<typeof ticketCommand>;
