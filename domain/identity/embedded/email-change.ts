import { z } from 'zod';
import type { Outbox } from '~/domain/mail/mail';
import { urlAt, type Place } from '~/domain/sites/addresses/address';
import { SIGN_IN_SEGMENT } from '~/domain/sites/addresses/areas';
import { DAY, HOUR } from '../../shared/clock';
import type { RateLimit, RateLimits } from '../../shared/rate-limits';
import { fail, ok, type Result } from '../../shared/result';
import type { Transactions } from '../../shared/transactions';
import { accountMail } from '../account-mails';
import type { People } from '../people';
import type { AccountPorts } from './accounts';

/** An email signs its owner in and receives invitations, so a new one counts only once it is confirmed. */
export interface EmailChange {
  /** False if the user has asked too often. */
  ask(subject: string, email: string, place: Place): Promise<boolean>;
  pending(token: string): Promise<string | undefined>;
  confirm(token: string): Promise<Result<void, 'expired' | 'email-taken'>>;
}

export interface EmailChangePorts extends AccountPorts {
  readonly outbox: Outbox;
  readonly rateLimits: RateLimits;
  readonly people: People;
  readonly transactions: Transactions;
}

const LINK_LIFETIME_MS = DAY;
const MAILS_FOR_A_USER: RateLimit = { name: 'email-change', attempts: 5, windowMs: HOUR };

export function createEmailChange(ports: EmailChangePorts): EmailChange {
  const { accountStore, identityRecords, ids, outbox, rateLimits, people, transactions } = ports;
  const links = identityRecords.ofKind('email-change', z.object({ subject: z.string(), email: z.string() }));

  return {
    async ask(subject, email, place) {
      if (!(await rateLimits.take(MAILS_FOR_A_USER, subject))) return false;
      const token = ids.secret();
      const group = `email-change ${subject}`;
      await identityRecords.removeGroup(group);
      await links.put(token, { subject, email }, { lifetimeMs: LINK_LIFETIME_MS, subject, group });
      const link = urlAt(place, [SIGN_IN_SEGMENT, 'email', token]);
      await outbox.post({ ...(await accountMail(people, { subject, email }, 'confirmEmail')), link });
      return true;
    },
    pending: async (token) => (await links.get(token))?.email,
    async confirm(token) {
      const change = await links.get(token);
      if (!change) return fail('expired');
      const { subject, email } = change;
      if (await accountStore.byEmail(email)) return fail('email-taken');
      const former = (await accountStore.bySubject(subject))?.email ?? '';
      const warning = await accountMail(people, { subject, email: former }, 'emailChanged', { email });
      const changed = await people.changeEmail(subject, email);
      if (!changed.ok) return changed;
      await transactions.atomically(async () => {
        await accountStore.update(subject, { email });
        await links.take(token);
        await outbox.post(warning);
      });
      return ok();
    },
  };
}
