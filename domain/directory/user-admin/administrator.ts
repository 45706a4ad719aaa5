import type { SignedInUser } from '~/domain/access/visitor';
import type { ApplicationRoles, RoleNames } from '~/domain/identity/roles';
import type { Application } from '../access';
import { isWithin, type Directory, type Scope } from '../directory-port';
import type { Organization } from '../organization';
import { administeredBy, type Membership, type Person } from '../person';

export interface Administrator {
  readonly person: Person;
  /** `all` for an internal administrator. Empty for one whom only a claim names, until they join an organization. */
  readonly scope: Scope;
  /** All that the site has. */
  readonly applications: readonly ApplicationRoles[];
}

export function asAdministrator(
  person: Person,
  isInternal: boolean,
  applications: readonly ApplicationRoles[],
): Administrator | undefined {
  const scope = isInternal ? 'all' : administeredBy(person);
  return scope === 'all' || scope.length > 0 ? { person, scope, applications } : undefined;
}

/** Reads their record anew, so that a change can rely on the rights that it was allowed by. */
export async function administratorBehind(
  user: SignedInUser,
  {
    directory: { people },
    roleNames: { applications },
  }: { readonly directory: Directory; readonly roleNames: RoleNames },
): Promise<Administrator | undefined> {
  const [person] = await people.byIds([user.id]);
  if (!person) return undefined;
  const byClaimAlone = user.isDelegatedAdminExternal && user.organizations.length === 0;
  return (
    asAdministrator(person, user.isDelegatedAdminInternal, applications) ??
    (byClaimAlone ? { person, scope: [], applications } : undefined)
  );
}

export function isInternal({ scope }: Administrator): boolean {
  return scope === 'all';
}

export function sharedMemberships({ scope }: Administrator, person: Person): Membership[] {
  return person.memberships.filter(({ organizationId }) => isWithin(scope, organizationId));
}

export function maySee(administrator: Administrator, person: Person): boolean {
  return isInternal(administrator) || sharedMemberships(administrator, person).length > 0;
}

/** Inviting someone gives no view of their own name and details. Their acceptance does. */
export function maySeeProfile(administrator: Administrator, person: Person): boolean {
  return isInternal(administrator) || sharedMemberships(administrator, person).some(({ invitation }) => !invitation);
}

export function mayChange(administrator: Administrator, person: Person): boolean {
  return isInternal(administrator) || person.standing === 'customer';
}

export function grantableIn(administrator: Administrator, organization: Organization): readonly Application[] {
  return administrator.applications
    .map(({ id }) => id)
    .filter((id) => isInternal(administrator) || organization.applications.includes(id));
}
