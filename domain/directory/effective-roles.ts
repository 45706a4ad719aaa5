import type { WithheldAccess } from '~/domain/access/visitor';
import type { RoleNames } from '~/domain/identity/roles';
import type { AccessRecord, Application } from './access';
import { acceptedMemberships, administeredBy, type Person } from './person';

/** The records that count: an invitation changes nothing about a person until they accept it. */
export function recordsOf(person: Person, application: Application): AccessRecord[] {
  return acceptedMemberships(person)
    .flatMap(({ access }) => access)
    .filter((record) => record.application === application);
}

/** Whether the directory has a say about the application, whatever a token claims. */
function isRuledOn(person: Person, application: Application): boolean {
  return recordsOf(person, application).length > 0 || person.lapsed.includes(application);
}

export function isGranted(person: Person, application: Application): boolean {
  return recordsOf(person, application).some(({ status }) => status === 'active');
}

export function withheldFrom(person: Person): WithheldAccess[] {
  return acceptedMemberships(person).flatMap(({ organizationId, access }) =>
    access.filter(({ status }) => status !== 'active').map(({ application }) => ({ organizationId, application })),
  );
}

export function isBarredFrom(person: Person, application: Application, organizationId: string): boolean {
  return (
    (isRuledOn(person, application) && !isGranted(person, application)) ||
    withheldFrom(person).some(
      (access) => access.application === application && access.organizationId === organizationId,
    )
  );
}

/** The token's role names, overruled wherever the directory has a say. */
export function effectiveRoles(person: Person, claimed: readonly string[], names: RoleNames): string[] {
  const roles = new Set(claimed);
  for (const [role, isHeld] of rulings(person, names)) {
    if (isHeld) roles.add(role);
    else roles.delete(role);
  }
  return [...roles];
}

function* rulings(person: Person, names: RoleNames): Generator<[string, boolean]> {
  // Each membership records its role. A claim names no organization, so it must not promote a plain member.
  if (acceptedMemberships(person).length > 0 || person.lapsed.length > 0) {
    yield [names.delegatedAdminExternal, administeredBy(person).length > 0];
  }
  if (person.standing === 'internalAdministrator') yield [names.delegatedAdminInternal, true];

  for (const { id: application, role, pendingRole, onPremisesRole } of names.applications) {
    if (!isRuledOn(person, application)) continue;
    const records = recordsOf(person, application);
    const active = records.filter(({ status }) => status === 'active');
    yield [role, active.length > 0];
    if (onPremisesRole) yield [onPremisesRole, active.some(({ userType }) => userType === 'onprem')];
    if (pendingRole) {
      yield [pendingRole, active.length === 0 && records.some(({ status }) => status === 'pending')];
    }
  }
}
