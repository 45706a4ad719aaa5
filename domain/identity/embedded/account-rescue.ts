import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { Outbox } from '~/domain/mail/mail';
import { normalizeEmail } from '~/domain/shared/email-address';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Place } from '~/domain/sites/addresses/address';
import { accountMail, type Addressee } from '../account-mails';
import type { Accounts } from '../accounts';
import type { People } from '../people';
import type { AccountStore } from './account-store';
import type { Passwords } from './passwords';

/** With an outside provider, accounts are `read-only` here. */
export type RescueRefusal = 'forbidden' | 'read-only' | 'notFound';

/** Lets someone back into their account. Either step could as well let in a stranger, so both are on record. */
export interface AccountRescue {
  /** Its owner is told by mail. */
  resetDevice(actor: Actor, email: string): Promise<Result<void, RescueRefusal>>;
  /** Resolves with a link to pass on. */
  resetPassword(actor: Actor, email: string, place: Place): Promise<Result<string, RescueRefusal>>;
}

interface Ports {
  readonly accounts: Pick<Accounts, 'areEmbedded' | 'subjectOf'>;
  readonly accountStore: Pick<AccountStore, 'setAuthenticator'>;
  readonly passwords: Pick<Passwords, 'resetLink'>;
  readonly people: Pick<People, 'languageOf'>;
  readonly outbox: Outbox;
  readonly write: Write;
}

export function createAccountRescue({
  accounts,
  accountStore,
  passwords,
  people,
  outbox,
  write,
}: Ports): AccountRescue {
  async function ownerOf(actor: Actor, email: string): Promise<Result<Addressee, RescueRefusal>> {
    if (!may(actor, 'rescue-accounts')) return fail('forbidden');
    if (!accounts.areEmbedded) return fail('read-only');
    const subject = await accounts.subjectOf(email);
    return subject ? ok({ subject, email: normalizeEmail(email) }) : fail('notFound');
  }

  // The trail outlasts an erasure, so it names the account and not its address.
  const named = ({ subject }: Addressee): string => `account ${subject}`;

  return {
    async resetDevice(actor, email) {
      const owner = await ownerOf(actor, email);
      if (!owner.ok) return owner;
      const mail = await accountMail(people, owner.value, 'authenticatorRemoved');
      return write<void, never>(actor, 'rescue-accounts', async (note) => {
        await accountStore.setAuthenticator(owner.value.subject, undefined);
        await outbox.post(mail);
        note({ action: 'reset-device', subject: named(owner.value) });
        return ok();
      });
    },

    async resetPassword(actor, email, place) {
      const owner = await ownerOf(actor, email);
      if (!owner.ok) return owner;
      return write<string, never>(actor, 'rescue-accounts', async (note) => {
        note({ action: 'reset-password', subject: named(owner.value) });
        return ok(await passwords.resetLink(owner.value, place));
      });
    },
  };
}
