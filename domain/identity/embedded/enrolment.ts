import { z } from 'zod';
import type { Outbox } from '~/domain/mail/mail';
import { HOUR } from '../../shared/clock';
import { fail, ok, type Result } from '../../shared/result';
import type { Transactions } from '../../shared/transactions';
import { accountMail } from '../account-mails';
import type { Complaints } from '../account-service';
import type { People } from '../people';
import type { RecordStore } from '../records';
import type { AccountStore, OneTimeCodes } from './account-store';
import type { AuthenticatorVault } from './authenticator-vault';
import { credentialComplaint } from './complaints';
import type { Credentials } from './credentials';

export interface EnrolmentOffer {
  readonly secret: string;
  readonly address: string;
}

export interface EnrolmentProof {
  readonly code: string;
  readonly password: string;
  readonly address: string;
}

/** Adds an authenticator app to an account. */
export interface Enrolment {
  /** The same offer for an hour, since a phone may reload the page on the way back from the app. Nothing once enrolled. */
  offer(subject: string): Promise<EnrolmentOffer | undefined>;
  confirm(subject: string, proof: EnrolmentProof): Promise<Result<void, Complaints>>;
}

interface EnrolmentPorts {
  readonly accountStore: AccountStore;
  readonly identityRecords: RecordStore;
  readonly oneTimeCodes: OneTimeCodes;
  readonly credentials: Credentials;
  readonly authenticatorVault: AuthenticatorVault;
  readonly people: Pick<People, 'languageOf'>;
  readonly outbox: Outbox;
  readonly transactions: Transactions;
}

export function createEnrolment({
  accountStore,
  identityRecords,
  oneTimeCodes,
  credentials,
  authenticatorVault,
  people,
  outbox,
  transactions,
}: EnrolmentPorts): Enrolment {
  const offers = identityRecords.ofKind('enrolment', z.string());

  return {
    async offer(subject) {
      const account = await accountStore.bySubject(subject);
      if (!account || account.authenticatorSecret) return undefined;
      const secret = (await offers.get(subject)) ?? oneTimeCodes.newSecret();
      await offers.put(subject, secret, { lifetimeMs: HOUR, subject });
      return { secret, address: oneTimeCodes.addressOf(secret, account.email) };
    },
    async confirm(subject, { code, password, address }) {
      const owner = await credentials.checkOwnPassword(subject, password, address);
      if (!owner.ok) return fail(credentialComplaint('password', owner.error));
      const secret = await offers.get(subject);
      if (!secret || oneTimeCodes.stepOf(secret, code) === undefined) return fail(credentialComplaint('code', 'wrong'));
      const sealed = (await authenticatorVault.sealer()).seal(secret);
      const mail = await accountMail(people, owner.value, 'authenticatorAdded');
      await transactions.atomically(async () => {
        await accountStore.setAuthenticator(subject, sealed);
        await offers.take(subject);
        await outbox.post(mail);
      });
      return ok();
    },
  };
}
