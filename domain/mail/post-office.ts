import { MINUTE, SECOND, timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import { messageOf } from '~/domain/shared/faults';
import type { Ids } from '~/domain/shared/ids';
import type { Logger } from '~/domain/shared/logger';
import type { Texts } from '~/domain/shared/texts';
import type { Transactions } from '~/domain/shared/transactions';
import { compose, type ComposedMail } from './compose';
import type { Outbox } from './mail';
import type { MailQueue, QueuedMail } from './mail-queue';

export interface Rejection {
  readonly recipient: string;
  readonly reply: string;
  /** Trying again under the same settings is no use. */
  readonly isFinal: boolean;
}

export interface MailTransport {
  /**
   * `refused` is final for every recipient. A list names those who did not get it, when the others did.
   * Throws for anything that may pass.
   */
  send(id: string, mail: ComposedMail): Promise<'sent' | 'refused' | readonly Rejection[]>;
}

export interface PostOffice extends Outbox {
  /** Sends what is due, until `stop`. A mail leaves the queue only once the transport has taken it for every recipient. */
  deliver(transport: MailTransport, stop?: { readonly aborted: boolean }): Promise<void>;
  /** Keeps other instances off the mails that a slow server has not confirmed yet. Call it every `CLAIM_RENEWAL_MS`. */
  renewClaims(): Promise<void>;
  /** Gives what was refused under other mail settings another try, since a wrong setting is the usual cause. */
  retryUnderNewSettings(): Promise<void>;
}

interface PostOfficePorts {
  readonly mailQueue: MailQueue;
  /** Runs in the transaction in which a mail that the server has taken leaves the queue. */
  readonly onDelivered?: (id: string) => Promise<void>;
  readonly transactions: Transactions;
  readonly texts: Texts;
  readonly clock: Clock;
  readonly ids: Ids;
  readonly logger: Logger;
}

/** An instance that dies while sending loses its claim after this. */
const CLAIM_MS = 2 * MINUTE;
export const CLAIM_RENEWAL_MS = CLAIM_MS / 4;
const LONGEST_PAUSE_MS = 15 * MINUTE;

/** `route` stands for the mail settings. */
export function createPostOffice(ports: PostOfficePorts, route: string): PostOffice {
  const { mailQueue, transactions, texts, clock, ids, logger } = ports;
  const underWay = new Set<QueuedMail>();

  const claimNext = (): Promise<QueuedMail | undefined> =>
    mailQueue.claim(timestamp(clock), timestamp(clock, CLAIM_MS));
  const nextTry = ({ attempts }: QueuedMail): Timestamp =>
    timestamp(clock, Math.min(2 ** attempts * SECOND, LONGEST_PAUSE_MS));

  async function keepFor(rejections: readonly Rejection[], queued: QueuedMail, dueAt?: Timestamp): Promise<void> {
    const reply = [...new Set(rejections.map((rejection) => rejection.reply))].join('; ');
    const mail = { ...queued.mail, to: rejections.map(({ recipient }) => recipient) };
    await mailQueue.put({ ...queued, mail, dueAt, reply, route });
    const details = { id: queued.id, attempts: queued.attempts, reply };
    if (dueAt) logger.warn('A mail could not be sent, and will be tried again', details);
    else logger.error('The mail server refused a mail; "millwright mail list" shows it', details);
  }

  function settle(queued: QueuedMail, rejections: readonly Rejection[]): Promise<void> {
    const deferred = rejections.filter(({ isFinal }) => !isFinal);
    const refused = rejections.filter(({ isFinal }) => isFinal);
    return transactions.atomically(async () => {
      if (rejections.length === 0) await mailQueue.remove(queued.id).then(() => ports.onDelivered?.(queued.id));
      if (deferred.length > 0) await keepFor(deferred, queued, nextTry(queued));
      if (refused.length > 0)
        await keepFor(refused, deferred.length > 0 ? { ...queued, id: `${queued.id}.${ids.next()}` } : queued);
    });
  }

  /** Resolves with whether the transport answered. */
  async function attempt(transport: MailTransport, queued: QueuedMail): Promise<boolean> {
    const forAll = (reply: string, isFinal: boolean): Rejection[] =>
      queued.mail.to.map((recipient) => ({ recipient, reply, isFinal }));
    underWay.add(queued);
    const [outcome] = await Promise.allSettled([transport.send(queued.id, queued.mail)]);
    underWay.delete(queued);

    if (outcome.status === 'rejected') await settle(queued, forAll(messageOf(outcome.reason), false));
    else if (outcome.value === 'refused') await settle(queued, forAll('refused', true));
    else await settle(queued, outcome.value === 'sent' ? [] : outcome.value);
    return outcome.status === 'fulfilled';
  }

  return {
    async post({ id = ids.next(), ...mail }) {
      if (mail.to.length === 0) return;
      const now = timestamp(clock);
      await mailQueue.put({ id, mail: compose(mail, texts), postedAt: now, attempts: 0, dueAt: now });
    },

    async deliver(transport, stop) {
      const next = async (): Promise<QueuedMail | undefined> => (stop?.aborted ? undefined : claimNext());
      // Without an answer the rest would most likely fail alike; they get their turn in the next round.
      let queued = await next();
      while (queued && (await attempt(transport, queued))) queued = await next();
    },

    async renewClaims() {
      for (const queued of underWay) await mailQueue.extendClaim(queued, timestamp(clock, CLAIM_MS));
    },

    async retryUnderNewSettings() {
      for (const queued of await mailQueue.all()) {
        if (queued.route !== undefined && queued.route !== route) await mailQueue.release(queued.id, timestamp(clock));
      }
    },
  };
}
