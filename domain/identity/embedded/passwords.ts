import { z } from 'zod';
import type { Outbox } from '~/domain/mail/mail';
import { storedAs } from '~/domain/shared/stored';
import { urlAt, type Place } from '~/domain/sites/addresses/address';
import { SIGN_IN_SEGMENT } from '~/domain/sites/addresses/areas';
import { HOUR } from '../../shared/clock';
import { normalizeEmail } from '../../shared/email-address';
import type { RateLimit, RateLimits } from '../../shared/rate-limits';
import { fail, ok, type Result } from '../../shared/result';
import type { Transactions } from '../../shared/transactions';
import { accountMail } from '../account-mails';
import type { Complaints } from '../account-service';
import { passwordViolations } from '../password-policy';
import type { People } from '../people';
import type { LiveSession } from '../sessions';
import type { Account } from './account-store';
import { signOutEverywhere, type AccountPorts } from './accounts';
import { credentialComplaint } from './complaints';
import type { Credentials } from './credentials';

export interface PasswordChange {
  readonly password: string;
  readonly newPassword: string;
  readonly address: string;
}

type Owner = Pick<Account, 'subject' | 'email'>;

interface Destination {
  /** The path that asked for the sign-in which the forgotten password interrupted. */
  readonly returnTo?: string;
}

/** A new password ends all of the account's sessions, and the owner is told by mail. */
export interface Passwords {
  /** False if the address has asked too often. It never tells whether the account exists. An employee gets no link. */
  mailResetLink(email: string, address: string, place: Place, returnTo?: string): Promise<boolean>;
  /** For the operator to pass on. */
  resetLink(owner: Owner, place: Place): Promise<string>;
  accountToReset(token: string): Promise<Account | undefined>;
  reset(token: string, newPassword: string): Promise<Result<Account & Destination, Complaints | 'expired'>>;
  change(session: LiveSession, change: PasswordChange): Promise<Result<Account, Complaints | 'managed'>>;
}

interface PasswordPorts extends AccountPorts {
  readonly credentials: Credentials;
  readonly people: Pick<People, 'isEmployee' | 'languageOf'>;
  readonly outbox: Outbox;
  readonly rateLimits: RateLimits;
  readonly transactions: Transactions;
}

const storedLink = storedAs<Owner & Destination>({
  subject: z.string(),
  email: z.string(),
  returnTo: z.string().optional(),
});

const LINK_LIFETIME_MS = HOUR;
const REQUESTS_FROM_AN_ADDRESS: RateLimit = { name: 'password-reset-address', attempts: 20, windowMs: HOUR };
const MAILS_TO_AN_ACCOUNT: RateLimit = { name: 'password-reset-account', attempts: 5, windowMs: HOUR };

export function createPasswords(ports: PasswordPorts): Passwords {
  const { accountStore, passwordHasher, identityRecords, credentials, people, outbox, rateLimits, transactions, ids } =
    ports;
  const links = identityRecords.ofKind('password-reset', storedLink);

  async function resetLink({ subject, email }: Owner, place: Place, returnTo?: string): Promise<string> {
    const token = ids.secret();
    await links.put(
      token,
      { subject, email: normalizeEmail(email), returnTo },
      { lifetimeMs: LINK_LIFETIME_MS, subject },
    );
    return urlAt(place, [SIGN_IN_SEGMENT, 'reset', token]);
  }

  async function accountToReset(token: string): Promise<(Account & Destination) | undefined> {
    const link = await links.get(token);
    const account = link && (await accountStore.bySubject(link.subject));
    return account && account.email === link.email ? { ...account, returnTo: link.returnTo } : undefined;
  }

  async function replace<Found extends Account>(
    account: Found,
    newPassword: string,
  ): Promise<Result<Found, Complaints>> {
    const violations = passwordViolations(newPassword, account.email);
    if (violations.length > 0) return fail({ violations: { newPassword: violations } });
    const passwordHash = await passwordHasher.hash(newPassword);
    const mail = await accountMail(people, account, 'passwordChanged');
    await transactions.atomically(async () => {
      await accountStore.update(account.subject, { passwordHash });
      await signOutEverywhere(ports, account.subject);
      await outbox.post(mail);
    });
    return ok(account);
  }

  return {
    resetLink,
    accountToReset,
    async mailResetLink(email, address, place, returnTo) {
      if (!(await rateLimits.take(REQUESTS_FROM_AN_ADDRESS, address))) return false;
      const subject = (await accountStore.byEmail(email))?.subject;
      if (subject && (await rateLimits.take(MAILS_TO_AN_ACCOUNT, subject))) {
        const isManaged = await people.isEmployee(subject);
        const mail = await accountMail(people, { subject, email }, isManaged ? 'passwordManaged' : 'resetPassword');
        await outbox.post(isManaged ? mail : { ...mail, link: await resetLink({ subject, email }, place, returnTo) });
      }
      return true;
    },
    async reset(token, newPassword) {
      const account = await accountToReset(token);
      return account ? replace(account, newPassword) : fail('expired');
    },
    async change({ person, claims }, { password, newPassword, address }) {
      if (person.isEmployee) return fail('managed');
      const owner = await credentials.checkOwnPassword(claims.subject, password, address);
      return owner.ok ? replace(owner.value, newPassword) : fail(credentialComplaint('password', owner.error));
    },
  };
}
