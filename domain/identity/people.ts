import type { OrganizationRef, WithheldAccess } from '~/domain/access/visitor';
import type { Language } from '../shared/language';
import type { Result } from '../shared/result';
import type { Claims } from './claims';

/** What is not given is empty text. */
export interface Profile {
  readonly firstName: string;
  readonly lastName: string;
  readonly company: string;
  readonly email: string;
  readonly telephone: string;
  readonly address: string;
  readonly postalCode: string;
  readonly city: string;
  /** ISO 3166-1 alpha-2. */
  readonly country: string;
  readonly language: Language;
}

export interface Person {
  readonly id: string;
  readonly profile: Profile;
  /** By the directory's mark or by the claim. */
  readonly isEmployee: boolean;
  readonly organizations: readonly OrganizationRef[];
  readonly withheld?: readonly WithheldAccess[];
  /** The claim's role names, overruled by the directory's access records. */
  readonly roles: readonly string[];
}

export interface SignIn {
  readonly claims: Claims;
  readonly idToken: string;
}

/** The directory, as sign-in and the account page need it. */
export interface People {
  /**
   * Asked once for each sign-in. An unknown subject is bound to the user or invitation with the same verified
   * email, or else becomes a new user without an organization, who speaks `language`.
   */
  admit(signIn: SignIn, language: Language): Promise<Result<Person, 'email-taken'>>;
  /** Asked at each request. Nothing once the user is deleted, which ends the session. */
  behind(signIn: SignIn): Promise<Person | undefined>;
  /** By the directory's mark alone, for someone who is not signed in. */
  isEmployee(subject: string): Promise<boolean>;
  /** That of their profile, or else the site's, for a mail to someone who need not be signed in. */
  languageOf(subject: string): Promise<Language>;
  updateProfile(signIn: SignIn, profile: Omit<Profile, 'email'>): Promise<void>;
  /** Only for an address that its owner has confirmed. */
  changeEmail(subject: string, email: string): Promise<Result<void, 'email-taken'>>;
  /** Removes the directory's records. The caller removes the account and its sessions. */
  deleteSelf(signIn: SignIn): Promise<Result<void, 'last-administrator'>>;
}
