import { HOUR, MINUTE } from '~/domain/shared/clock';
import type { RateLimit, RateLimits } from '~/domain/shared/rate-limits';
import { fail, ok } from '~/domain/shared/result';
import type { Transactions } from '~/domain/shared/transactions';
import { HONEYPOT_FIELD } from './addresses';
import type { Answers } from './enquiry';
import type { Outcome, Submission } from './submission';

export interface Admittance {
  readonly answers: Answers;
  readonly email?: string;
  /** The form sends a mail to the address that was typed, which may be a stranger's. */
  readonly mailsSender?: boolean;
  /** For work that no transaction should wait for. */
  readonly prepare?: () => Promise<void>;
  /** `isRepeat` tells whether the same values on the same topic were taken just now. It counts this time, so ask once. */
  readonly keep: (isRepeat: (...topic: string[]) => Promise<boolean>) => Promise<void>;
}

/** What every public form goes through once its answers are found sound. `keep` runs in one transaction. */
export interface FormGate {
  admit(submission: Submission, form: Admittance): Promise<Outcome>;
}

interface GatePorts {
  readonly rateLimits: RateLimits;
  readonly transactions: Transactions;
}

const ONCE: RateLimit = { name: 'form-repeat', attempts: 1, windowMs: 10 * MINUTE };
const PER_MAILBOX: RateLimit = { name: 'form-mailbox', attempts: 10, windowMs: HOUR };
const WITH_FILES: RateLimit = { name: 'form-files', attempts: 20, windowMs: HOUR };

export function createFormGate({ rateLimits, transactions }: GatePorts, attemptsPerAddress: number): FormGate {
  const perAddress: RateLimit = { name: 'form-address', attempts: attemptsPerAddress, windowMs: 10 * MINUTE };

  return {
    async admit({ fields, files = [], visitor }, { answers, email, mailsSender, prepare, keep }) {
      // A program that is told of its failure tries something else.
      if (fields[HONEYPOT_FIELD]) return ok();

      // Two readers may well give the same anonymous answer.
      const sender = email ?? visitor.address;
      const isWithinLimits =
        (await rateLimits.take(perAddress, visitor.address)) &&
        (files.length === 0 || (await rateLimits.take(WITH_FILES, visitor.address))) &&
        (!mailsSender || (await rateLimits.take(PER_MAILBOX, sender)));
      if (!isWithinLimits) return fail({ kind: 'too-many-attempts' });

      // Counted inside the transaction: a simultaneous twin waits for it, and a failure leaves the way open for a retry.
      const isRepeat = async (...topic: string[]): Promise<boolean> =>
        !(await rateLimits.take(ONCE, JSON.stringify([topic, sender, answers, files.map(({ checksum }) => checksum)])));
      await prepare?.();
      await transactions.atomically(() => keep(isRepeat));
      return ok();
    },
  };
}
