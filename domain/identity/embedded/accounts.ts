import { normalizeEmail } from '../../shared/email-address';
import type { Ids } from '../../shared/ids';
import { fail, ok } from '../../shared/result';
import type { Accounts } from '../accounts';
import { passwordViolations } from '../password-policy';
import type { RecordStore } from '../records';
import type { SessionStore } from '../session';
import type { AccountStore, PasswordHasher } from './account-store';

export interface AccountPorts {
  readonly accountStore: AccountStore;
  readonly passwordHasher: PasswordHasher;
  readonly sessionStore: SessionStore;
  readonly identityRecords: RecordStore;
  readonly ids: Ids;
}

/** Ends a subject's sessions, with their tokens and every link that was mailed to them. */
export async function signOutEverywhere(
  { sessionStore, identityRecords }: AccountPorts,
  subject: string,
): Promise<void> {
  await sessionStore.removeAll(subject);
  await identityRecords.removeSubject(subject);
}

export function createAccounts(ports: AccountPorts, areEmbedded: boolean): Accounts {
  const { accountStore, passwordHasher, ids } = ports;
  return {
    areEmbedded,
    async create({ email, firstName, lastName, password }) {
      const violations = passwordViolations(password, email);
      if (violations.length > 0) return fail({ kind: 'weak-password', violations });
      const subject = ids.next();
      const passwordHash = await passwordHasher.hash(password);
      const isAdded = await accountStore.add({
        subject,
        email: normalizeEmail(email),
        firstName,
        lastName,
        passwordHash,
      });
      return isAdded ? ok(subject) : fail({ kind: 'email-taken' });
    },
    subjectOf: async (email) => (await accountStore.byEmail(normalizeEmail(email)))?.subject,
    async remove(subject) {
      await accountStore.remove(subject);
      await signOutEverywhere(ports, subject);
    },
  };
}
