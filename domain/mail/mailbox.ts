import type { Timestamp } from '~/domain/shared/clock';
import type { ComposedMail } from './compose';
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
