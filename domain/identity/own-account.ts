import type { Mail, MailTemplate, Outbox } from '~/domain/mail/mail';
import type { Place } from '~/domain/sites/addresses/address';
import { MINUTE, type Clock } from '../shared/clock';
import { fieldErrorsOf } from '../shared/field-errors';
import { fail, ok, type Result } from '../shared/result';
import type { Transactions } from '../shared/transactions';
import { accountMail } from './account-mails';
import type { AccountService, AuthenticatorState, Complaints, ProfileSaved } from './account-service';
import type { Accounts } from './accounts';
import type { People, Profile } from './people';
import { profileForm } from './profile-form';
import { signInOf, type LiveSession } from './sessions';

export interface AccountView {
  readonly profile: Profile;
  /** An employee's account is managed by the company: they may only reset their authenticator. */
  readonly isManaged: boolean;
  readonly emailChange: AccountService['emailChange'];
  readonly passwordUrl?: string;
  readonly authenticator: AuthenticatorState;
  /** Whether resetting the device and deleting the account take the password here. */
  readonly asksForPassword: boolean;
}

export interface OwnerProof {
  readonly password: string;
  readonly address: string;
}

/** Someone may have found the browser signed in. An outside provider asks for the password itself. */
export type Unproved = Complaints | 'sign-in-again';

const RECENT_SIGN_IN_MS = 5 * MINUTE;

export interface ProfileSubmission {
  readonly form: Readonly<Record<string, string>>;
  readonly address: string;
  readonly place: Place;
}

export interface OwnAccount {
  view(session: LiveSession, place: Place, returnTo: string): Promise<AccountView>;
  saveProfile(
    session: LiveSession,
    submission: ProfileSubmission,
  ): Promise<Result<ProfileSaved, Complaints | 'managed'>>;
  resetAuthenticator(session: LiveSession, proof: OwnerProof): Promise<Result<void, Unproved>>;
  delete(session: LiveSession, proof: OwnerProof): Promise<Result<void, Unproved | 'managed' | 'last-administrator'>>;
}

interface OwnAccountPorts {
  readonly accountService: AccountService;
  readonly accounts: Accounts;
  readonly people: People;
  readonly outbox: Outbox;
  /** None where the account service is remote. */
  readonly transactions: Transactions;
  readonly clock: Clock;
}

export function createOwnAccount({
  accountService,
  accounts,
  people,
  outbox,
  transactions,
  clock,
}: OwnAccountPorts): OwnAccount {
  const profileOf = async (session: LiveSession): Promise<Profile> => ({
    ...session.person.profile,
    ...(await accountService.profile(session)),
  });

  async function proveOwner(session: LiveSession, { password, address }: OwnerProof): Promise<Result<void, Unproved>> {
    if (accountService.checkPassword) return accountService.checkPassword(session, password, address);
    return clock.now().getTime() - (session.authenticatedAt ?? 0) < RECENT_SIGN_IN_MS ? ok() : fail('sign-in-again');
  }

  const mailTo = ({ claims: { subject }, person }: LiveSession, template: MailTemplate): Promise<Mail> =>
    accountMail(people, { subject, email: person.profile.email }, template);

  return {
    async view(session, place, returnTo) {
      const isManaged = session.person.isEmployee;
      return {
        isManaged,
        asksForPassword: accountService.checkPassword !== undefined,
        profile: isManaged ? session.person.profile : await profileOf(session),
        emailChange: accountService.emailChange,
        passwordUrl: isManaged ? undefined : accountService.passwordUrl(place, returnTo),
        authenticator: await accountService.authenticator(session),
      };
    },

    async saveProfile(session, { form, address, place }) {
      if (session.person.isEmployee) return fail('managed');
      const profile = profileForm.safeParse(form);
      if (!profile.success) return fail({ errors: fieldErrorsOf(profile.error) });

      const before = await profileOf(session);
      const changes = differences(before, profile.data);
      const saved = await accountService.saveProfile(session, {
        changes,
        password: form['password'] ?? '',
        address,
        place,
      });
      if (!saved.ok) return saved;
      await people.updateProfile(signInOf(session), profile.data);
      if (changes.email && saved.value === 'saved') {
        const former = { subject: session.claims.subject, email: before.email };
        await outbox.post(await accountMail(people, former, 'emailChanged', { email: changes.email }));
      }
      return saved;
    },

    async resetAuthenticator(session, proof) {
      const proved = await proveOwner(session, proof);
      if (!proved.ok || ['none', 'unavailable'].includes(await accountService.authenticator(session))) return proved;
      const mail = await mailTo(session, 'authenticatorRemoved');
      await transactions.atomically(async () => {
        await accountService.resetAuthenticator(session);
        await outbox.post(mail);
      });
      return ok();
    },

    async delete(session, proof) {
      if (session.person.isEmployee) return fail('managed');
      const proved = await proveOwner(session, proof);
      if (!proved.ok) return proved;
      const mail = await mailTo(session, 'accountDeleted');
      // A provider that is down must fail the deletion before the memberships are gone.
      await accountService.profile(session);
      const left = await people.deleteSelf(signInOf(session));
      if (!left.ok) return left;
      await transactions.atomically(async () => {
        await accountService.delete(session);
        await accounts.remove(session.claims.subject);
        await outbox.post(mail);
      });
      return ok();
    },
  };
}

function differences(before: Profile, after: Profile): Partial<Profile> {
  const held = new Map(Object.entries(before));
  return Object.fromEntries(Object.entries(after).filter(([field, value]) => held.get(field) !== value));
}
