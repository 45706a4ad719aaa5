import type { Language } from '~/domain/shared/language';
import type { Actor } from './actor';
import { type Service } from './services';

export interface OrganizationRef {
  readonly id: string;
  readonly name: string;
}

/** An organization that has a record of a member's access to an application, and does not grant it. */
export interface WithheldAccess {
  readonly organizationId: string;
  readonly application: string;
}

/** A person with a live session, as the directory knows them at this request. */
export interface SignedInUser {
  readonly id: string;
  readonly firstName: string;
  readonly lastName: string;
  readonly fullName: string;
  readonly initials: string;
  readonly email: string;
  readonly language: Language;
  readonly roles: readonly string[];
  /** Those that the roles open. */
  readonly services: readonly Service[];
  readonly organizations: readonly OrganizationRef[];
  readonly withheld?: readonly WithheldAccess[];
  readonly isEmployee: boolean;
  readonly isDelegatedAdminInternal: boolean;
  readonly isDelegatedAdminExternal: boolean;
  /** Proves the user to remote services. A function, so that it cannot be serialized into a page or a log. */
  readonly idToken: () => string;
}

/** One organization's grant opens an application, but not the data of another that withholds it. */
export function organizationsFor(
  application: string,
  { organizations, withheld = [] }: Pick<SignedInUser, 'organizations' | 'withheld'>,
): OrganizationRef[] {
  return organizations.filter(({ id }) =>
    withheld.every((access) => access.organizationId !== id || access.application !== application),
  );
}

/** Whoever sent the current request. Public pages never depend on it. */
export interface Visitor {
  /** The network address, by which attempts are limited. */
  readonly address: string;
  /** Sees drafts: by the shared password, or as a member of staff who works on pages. */
  readonly isEditor: boolean;
  /** Known within the editor area, and everywhere once they have been there. */
  readonly staff?: Actor;
  /** Looks the session up on first use. */
  user(): Promise<SignedInUser | undefined>;
  cookie(name: string): string | undefined;
}
