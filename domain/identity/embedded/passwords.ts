import { urlAt, type Place } from '../../routing/address';
import { HOUR } from '../../shared/clock';
import { normalizeEmail } from '../../shared/email-address';
import type { Outbox } from '../../shared/mail';
import type { RateLimit, RateLimits } from '../../shared/rate-limits';
import { fail, ok, type Result } from '../../shared/result';
import type { Transactions } from '../../shared/transactions';
import type { Complaints } from '../account-service';
import { SIGN_IN_SEGMENT } from '../addresses';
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

/** A new password ends all of the account's sessions, and the owner is told by mail. */
export interface Passwords {
  /** False if the address has asked too often. It never tells whether the account exists. An employee gets no link. */
  mailResetLink(email: string, address: string, place: Place): Promise<boolean>;
  /** For the operator to pass on. */
  resetLink(owner: Owner, place: Place): Promise<string>;
  accountToReset(token: string): Promise<Account | undefined>;
  reset(token: string, newPassword: string, place: Place): Promise<Result<Account, Complaints | 'expired'>>;
  change(session: LiveSession, change: PasswordChange, place: Place): Promise<Result<Account, Complaints | 'managed'>>;
}

interface PasswordPorts extends AccountPorts {
  readonly credentials: Credentials;
  readonly people: Pick<People, 'isEmployee'>;
  readonly outbox: Outbox;
  readonly rateLimits: RateLimits;
  readonly transactions: Transactions;
}

const LINK_LIFETIME_MS = HOUR;
const REQUESTS_FROM_AN_ADDRESS: RateLimit = { name: 'password-reset-address', attempts: 20, windowMs: HOUR };
const MAILS_TO_AN_ACCOUNT: RateLimit = { name: 'password-reset-account', attempts: 5, windowMs: HOUR };

export function createPasswords(ports: PasswordPorts): Passwords {
  const { accountStore, passwordHasher, identityRecords, credentials, people, outbox, rateLimits, transactions, ids } =
    ports;
  const links = identityRecords.ofKind<Owner>('password-reset');

  async function resetLink({ subject, email }: Owner, place: Place): Promise<string> {
    const token = ids.secret();
    await links.put(token, { subject, email: normalizeEmail(email) }, { lifetimeMs: LINK_LIFETIME_MS, subject });
    return urlAt(place, [SIGN_IN_SEGMENT, 'reset', token]);
  }

  async function accountToReset(token: string): Promise<Account | undefined> {
    const link = await links.get(token);
    const account = link && (await accountStore.bySubject(link.subject));
    return account?.email === link?.email ? account : undefined;
  }

  async function replace(
    account: Account,
    newPassword: string,
    { locale }: Place,
  ): Promise<Result<Account, Complaints>> {
    const violations = passwordViolations(newPassword, account.email);
    if (violations.length > 0) return fail({ violations: { newPassword: violations } });
    const passwordHash = await passwordHasher.hash(newPassword);
    await transactions.atomically(async () => {
      await accountStore.update(account.subject, { passwordHash });
      await signOutEverywhere(ports, account.subject);
      await outbox.post({ to: [account.email], language: locale.language, template: 'passwordChanged', values: {} });
    });
    return ok(account);
  }

  return {
    resetLink,
    accountToReset,
    async mailResetLink(email, address, place) {
      if (!(await rateLimits.take(REQUESTS_FROM_AN_ADDRESS, address))) return false;
      const subject = (await accountStore.byEmail(email))?.subject;
      if (subject && (await rateLimits.take(MAILS_TO_AN_ACCOUNT, subject))) {
        const answer = (await people.isEmployee(subject))
          ? { template: 'passwordManaged' }
          : { template: 'resetPassword', link: await resetLink({ subject, email }, place) };
        await outbox.post({ ...answer, to: [email], language: place.locale.language, values: {} });
      }
      return true;
    },
    async reset(token, newPassword, place) {
      const account = await accountToReset(token);
      return account ? replace(account, newPassword, place) : fail('expired');
    },
    async change({ person, claims }, { password, newPassword, address }, place) {
      if (person.isEmployee) return fail('managed');
      const owner = await credentials.checkOwnPassword(claims.subject, password, address);
      return owner.ok ? replace(owner.value, newPassword, place) : fail(credentialComplaint('password', owner.error));
    },
  };
}
