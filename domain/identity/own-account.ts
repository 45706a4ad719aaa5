import type { Place } from '../routing/address';
import { fieldErrorsOf } from '../shared/field-errors';
import { fail, ok, type Result } from '../shared/result';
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
}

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
  resetAuthenticator(session: LiveSession): Promise<void>;
  delete(session: LiveSession): Promise<Result<void, 'managed' | 'last-administrator'>>;
}

interface OwnAccountPorts {
  readonly accountService: AccountService;
  readonly accounts: Accounts;
  readonly people: People;
}

export function createOwnAccount({ accountService, accounts, people }: OwnAccountPorts): OwnAccount {
  const profileOf = async (session: LiveSession): Promise<Profile> => ({
    ...session.person.profile,
    ...(await accountService.profile(session)),
  });

  return {
    async view(session, place, returnTo) {
      const isManaged = session.person.isEmployee;
      return {
        isManaged,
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

      const changes = differences(await profileOf(session), profile.data);
      const saved = await accountService.saveProfile(session, {
        changes,
        password: form['password'] ?? '',
        address,
        place,
      });
      if (saved.ok) await people.updateProfile(signInOf(session), profile.data);
      return saved;
    },

    resetAuthenticator: (session) => accountService.resetAuthenticator(session),

    async delete(session) {
      if (session.person.isEmployee) return fail('managed');
      // A provider that is down must fail the deletion before the memberships are gone.
      await accountService.profile(session);
      const left = await people.deleteSelf(signInOf(session));
      if (!left.ok) return left;
      await accountService.delete(session);
      await accounts.remove(session.claims.subject);
      return ok();
    },
  };
}

function differences(before: Profile, after: Profile): Partial<Profile> {
  const held = new Map(Object.entries(before));
  return Object.fromEntries(Object.entries(after).filter(([field, value]) => held.get(field) !== value));
}
