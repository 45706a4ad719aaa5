import type { AccountRefusal, Accounts } from '~/domain/identity/accounts';
import type { RoleNames } from '~/domain/identity/roles';
import { timestamp, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { AuditEvent } from '../audit';
import { changeOf } from '../decision';
import type { Directory } from '../directory-port';
import type { Organization } from '../organization';
import { membershipIn, newPerson, withMembership, type Name, type Person } from '../person';
import { CONFLICT, untilSettled } from '../until-settled';

export interface NewAdministrator extends Name {
  readonly email: string;
  readonly language: Language;
  /** The maker's own. It is created if it is missing. */
  readonly organizationName: string;
  /** Called only if an embedded account has to be made. */
  readonly askPassword: () => Promise<string>;
}

interface Ports {
  readonly directory: Directory;
  readonly accounts: Accounts;
  readonly clock: Clock;
  readonly ids: Ids;
  readonly roleNames: RoleNames;
}

/** For the operator, who needs nobody's permission. A user who exists is promoted, and keeps their name and password. */
export async function addInternalAdministrator(
  { directory, accounts, clock, ids, roleNames }: Ports,
  { organizationName, askPassword, ...details }: NewAdministrator,
): Promise<Result<'created' | 'promoted', AccountRefusal>> {
  let subject = await accounts.subjectOf(details.email);
  if (accounts.areEmbedded && subject === undefined) {
    const account = await accounts.create({ ...details, password: await askPassword() });
    if (!account.ok) return fail(account.error);
    subject = account.value;
  }

  return untilSettled(async () => {
    const existing = await directory.organizations.byName(organizationName);
    const organization = existing ?? makersOrganization(ids.next(), organizationName, roleNames);
    if (!existing && !(await directory.organizations.save(organization)).ok) return CONFLICT;

    const known = await directory.people.byEmail(details.email);
    const before = known ?? newPerson({ ...details, id: ids.next() });
    const organizationId = organization.id;
    const events: AuditEvent[] = [{ action: 'setStanding', detail: 'internalAdministrator' }];
    let person: Person = { ...before, subject: subject ?? before.subject, standing: 'internalAdministrator' };
    if (!membershipIn(person, organizationId)) {
      const access = [{ application: 'ticketing', status: 'active' } as const];
      person = withMembership(person, { organizationId, role: 'member', access });
      events.push({ action: 'join', organizationId }, { action: 'grant', organizationId, application: 'ticketing' });
    }
    const outcome = await directory.people.commit(changeOf({ person, events }, '', timestamp(clock)));
    return outcome.ok ? ok(known ? 'promoted' : 'created') : CONFLICT;
  });
}

function makersOrganization(id: string, name: string, roleNames: RoleNames): Organization {
  const applications = roleNames.applications.map((application) => application.id);
  return { id, version: 0, name, city: '', country: '', subRegion: '', applications };
}
