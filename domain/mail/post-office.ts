import { MINUTE, SECOND, timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import { messageOf } from '~/domain/shared/faults';
import type { Ids } from '~/domain/shared/ids';
import type { Logger } from '~/domain/shared/logger';
import type { Outbox } from '~/domain/shared/mail';
import type { Texts } from '~/domain/shared/texts';
import { compose, type ComposedMail } from './compose';

export interface QueuedMail {
  readonly id: string;
  readonly mail: ComposedMail;
  /** Counting the one that it was just claimed for. */
  readonly attempts: number;
}

export interface MailQueue {
  add(id: string, mail: ComposedMail, dueAt: Timestamp): Promise<void>;
  /** Takes the mail that has been due longest, and hides it from other instances until `until`. */
  claim(now: Timestamp, until: Timestamp): Promise<QueuedMail | undefined>;
  /** Without a time it is set aside: kept, but not tried again. */
  postpone(id: string, dueAt: Timestamp | undefined): Promise<void>;
  remove(id: string): Promise<void>;
}

export interface MailTransport {
  /** `refused` means that the recipients do not exist, so trying again is no use. Throws for anything that may pass. */
  send(id: string, mail: ComposedMail): Promise<'sent' | 'refused'>;
}

export interface PostOffice extends Outbox {
  /** Sends what is due. A mail leaves the queue only once the transport has taken it. */
  deliver(transport: MailTransport): Promise<void>;
}

interface PostOfficePorts {
  readonly mailQueue: MailQueue;
  readonly texts: Texts;
  readonly clock: Clock;
  readonly ids: Ids;
  readonly logger: Logger;
}

/** Longer than a send can take. An instance that dies while sending loses its claim after this. */
const CLAIM_MS = 2 * MINUTE;
const LONGEST_PAUSE_MS = 15 * MINUTE;

export function createPostOffice({ mailQueue, texts, clock, ids, logger }: PostOfficePorts): PostOffice {
  const claimNext = (): Promise<QueuedMail | undefined> =>
    mailQueue.claim(timestamp(clock), timestamp(clock, CLAIM_MS));

  return {
    async post(mail) {
      if (mail.to.length > 0) await mailQueue.add(ids.next(), compose(mail, texts), timestamp(clock));
    },
    async deliver(transport) {
      for (let queued = await claimNext(); queued; queued = await claimNext()) {
        const { id, mail, attempts } = queued;
        const outcome = await transport.send(id, mail).catch((error: unknown) => {
          logger.warn('A mail could not be sent, and will be tried again', { id, attempts, cause: messageOf(error) });
          return 'failed' as const;
        });
        if (outcome === 'failed') {
          // The rest would most likely fail alike; they get their turn in the next round.
          return mailQueue.postpone(id, timestamp(clock, Math.min(2 ** attempts * SECOND, LONGEST_PAUSE_MS)));
        }
        if (outcome === 'refused')
          logger.error('The mail server refused the recipients of a mail; it is set aside', { id });
        await (outcome === 'sent' ? mailQueue.remove(id) : mailQueue.postpone(id, undefined));
      }
    },
  };
}
