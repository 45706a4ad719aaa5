import type { Actor } from '~/domain/access/actor';
import type { AuditTrail } from '~/domain/access/audit-trail';
import type { SignedInUser } from '~/domain/access/visitor';
import type { AccountRefusal, Accounts, NewAccount } from '~/domain/identity/accounts';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import type { Transactions } from '~/domain/shared/transactions';
import { actorFor, type StaffMember, type StaffStore } from './member';

export const STAFF_INVITATION_SEGMENT = 'invitation';

/** Someone with a live session. */
export interface Login {
  readonly claims: { readonly subject: string };
  readonly user: Pick<SignedInUser, 'email' | 'organizations' | 'isEmployee'>;
}

export interface OpenStaffInvitation extends Pick<StaffMember, 'name' | 'email'> {
  /** Whether they choose a password here, or sign in with the account that they have. */
  readonly needsAccount: boolean;
}

/** How someone becomes staff, and is known as such. */
export interface StaffAccess {
  /** Asked at each request, so that a change of rights holds at once. */
  actorOf(login: Login): Promise<Actor | undefined>;
  /** Changes nothing, so a mail scanner that follows the link does not use it up. */
  open(token: string): Promise<OpenStaffInvitation | undefined>;
  accept(token: string, login: Login): Promise<Result<void, 'expired' | 'otherUser' | 'customer'>>;
  /** Resolves with the new account's subject. */
  acceptWithPassword(token: string, account: Omit<NewAccount, 'email'>): Promise<Result<string, AccountRefusal>>;
}

interface Ports {
  readonly staffStore: StaffStore;
  readonly accounts: Accounts;
  readonly auditTrail: Pick<AuditTrail, 'add'>;
  readonly transactions: Transactions;
  readonly signer: Signer;
  readonly clock: Clock;
}

export function invitationKeyOf(token: string, signer: Signer): string {
  return signer.fingerprint('staff-invitation', token);
}

/** A customer's administrator has a say over such an account, so it never opens the staff's screens. */
const isCustomer = ({ user }: Login): boolean => user.organizations.length > 0 && !user.isEmployee;

export function createStaffAccess({
  staffStore,
  accounts,
  auditTrail,
  transactions,
  signer,
  clock,
}: Ports): StaffAccess {
  async function invitee(token: string): Promise<StaffMember | undefined> {
    const [key, now] = [invitationKeyOf(token, signer), timestamp(clock)];
    return (await staffStore.all()).find(({ invitation }) => invitation?.key === key && invitation.expiresAt > now);
  }

  const bind = (member: StaffMember, subject: string): Promise<boolean> =>
    transactions.atomically(async () => {
      if (!(await staffStore.save({ ...member, subject, invitation: undefined }))) return false;
      await auditTrail.add([{ at: timestamp(clock), actor: member.name, action: 'join staff', subject: member.name }]);
      return true;
    });

  return {
    async actorOf(login) {
      const member = isCustomer(login) ? undefined : await staffStore.bySubject(login.claims.subject);
      return member && actorFor(member);
    },

    async open(token) {
      const member = await invitee(token);
      if (!member) return undefined;
      const { name, email } = member;
      return { name, email, needsAccount: accounts.areEmbedded && (await accounts.subjectOf(email)) === undefined };
    },

    async accept(token, login) {
      const member = await invitee(token);
      if (member && member.email !== login.user.email) return fail('otherUser');
      if (isCustomer(login)) return fail('customer');
      return member && (await bind(member, login.claims.subject)) ? ok() : fail('expired');
    },

    async acceptWithPassword(token, details) {
      const member = await invitee(token);
      if (!member || !accounts.areEmbedded) return fail({ kind: 'email-taken' });
      const account = await accounts.create({ ...details, email: member.email });
      if (!account.ok || (await bind(member, account.value))) return account;
      // The invitation was withdrawn or replaced while the password was being hashed.
      await accounts.remove(account.value);
      return fail({ kind: 'email-taken' });
    },
  };
}
