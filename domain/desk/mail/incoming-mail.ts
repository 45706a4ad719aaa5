import type { MailedFile } from '~/domain/mail/mail';
import type { Timestamp } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';

export const LARGEST_MAIL_BYTES = 50 * 2 ** 20;

export interface IncomingMail {
  /** The same for each delivery of one message. */
  readonly identity: string;
  /** Empty if it names no sender. */
  readonly from: string;
  /** Its recipients, and the ids of the messages that it answers. */
  readonly leads: readonly string[];
  readonly subject: string;
  /** Plain text, without the quoted history. */
  readonly answer: string;
  readonly wholeText: string;
  readonly files: readonly MailedFile[];
  /** An absence notice, a bounce or a mailing. */
  readonly isAutomatic: boolean;
}

/** Nothing for what is no mail. */
export type ReadMail = (source: Uint8Array) => Promise<IncomingMail | undefined>;

export const HOLD_REASONS = [
  'noTicket',
  'otherSender',
  'automatic',
  'closed',
  'empty',
  'tooMany',
  'tooLarge',
  'unreadable',
] as const;
export type HoldReason = (typeof HOLD_REASONS)[number];

/** The record that a mail has come. Only one that is held keeps its words here. */
export interface ArrivedMail {
  readonly key: string;
  readonly at: Timestamp;
  readonly from: string;
  readonly subject: string;
  readonly text: string;
  readonly fileNames: readonly string[];
  /** For a held mail, the ticket that it claims to answer. */
  readonly ticketId?: string;
  /** Present while it waits for an employee. */
  readonly heldFor?: HoldReason;
}

export interface ArrivalLog {
  byKey(key: string): Promise<ArrivedMail | undefined>;
  from(senders: readonly string[]): Promise<ArrivedMail[]>;
  /** Keeps an earlier record of the same key. */
  add(mail: ArrivedMail): Promise<void>;
  replace(mail: ArrivedMail): Promise<void>;
  /** Newest first. */
  held(page: number, pageSize: number): Promise<Paged<ArrivedMail>>;
}

/** Where a mail lies as it came, since quotes are cut and not every file is taken. */
export const originalKey = (key: string): string => `mails/${key}.eml`;

/** A ticket's message that came by mail has the mail's key in its own. */
export const MAILED_PREFIX = 'mail-';

export function settled({ key, at, from }: Pick<ArrivedMail, 'key' | 'at' | 'from'>, ticketId?: string): ArrivedMail {
  return { key, at, from, ticketId, subject: '', text: '', fileNames: [] };
}
