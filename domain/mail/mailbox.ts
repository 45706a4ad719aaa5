import type { Timestamp } from '~/domain/shared/clock';
import type { ComposedMail } from './compose';
import type { MailedFile } from './mail';
import type { MailTransport } from './post-office';

export interface ReceivedMail extends ComposedMail {
  readonly id: string;
  readonly receivedAt: Timestamp;
}

/** Where the demo's mail ends up. */
export interface Mailbox extends MailTransport {
  /** Newest first. */
  latest(): Promise<readonly ReceivedMail[]>;
}

/** The answer as its reader's mail program would send it, with the mail quoted. */
export type WriteAnswer = (mail: ReceivedMail, text: string, files: readonly MailedFile[]) => Promise<Uint8Array>;
