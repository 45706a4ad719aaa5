import type { Result } from '../shared/result';
import type { PolicyViolation } from './policy';

export interface NewAccount {
  /** Taken as verified: the caller has seen its owner follow a mailed link, or is the operator. */
  readonly email: string;
  readonly firstName: string;
  readonly lastName: string;
  readonly password: string;
}

export type AccountRefusal =
  | { readonly kind: 'email-taken' }
  | { readonly kind: 'weak-password'; readonly violations: readonly PolicyViolation[] };

/** The identity provider's accounts, as the directory needs them. */
export interface Accounts {
  /** False with an outside provider, which makes its own accounts. */
  readonly areEmbedded: boolean;
  /** Resolves with the new subject. It hashes the password, so call it outside a transaction. */
  create(account: NewAccount): Promise<Result<string, AccountRefusal>>;
  /** The subject of the embedded account with this email. */
  subjectOf(email: string): Promise<string | undefined>;
  /** Ends the subject's sessions on every host, and deletes the account if it is embedded. Joins a running transaction. */
  remove(subject: string): Promise<void>;
}
