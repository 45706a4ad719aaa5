import type { PersonChange } from '~/domain/directory/directory-port';
import type { Organization } from '~/domain/directory/organization';
import { membershipIn, type MemberRole, type Person } from '~/domain/directory/person';
import { fail, ok } from '~/domain/shared/result';

/** As much of a directory as changing a person asks of the service's stand-in. */
export function memoryDirectory(organizations: readonly Organization[]) {
  const everyone = new Map<string, Person>();
  const isMember = (person: Person, organizationId: string, role?: MemberRole | null) => {
    const membership = membershipIn(person, organizationId);
    return membership !== undefined && !membership.invitation && membership.role === (role ?? membership.role);
  };
  return {
    holdOnly(...people: Person[]): void {
      everyone.clear();
      for (const person of people) everyone.set(person.id, { ...person, version: 1 });
    },
    people: {
      byIds: async (ids: readonly string[]) => ids.flatMap((id) => everyone.get(id) ?? []),
      employees: async () => [...everyone.values()].filter(({ standing }) => standing !== 'customer'),
      membersOf: async (organizationId: string, role?: MemberRole) =>
        [...everyone.values()].filter((person) => isMember(person, organizationId, role)),
      async commit({ person, erase, reliesOn = [] }: PersonChange) {
        if ([person, ...reliesOn].some(({ id, version }) => everyone.get(id)?.version !== version))
          return fail('conflict');
        if (erase) everyone.delete(person.id);
        else everyone.set(person.id, { ...person, version: person.version + 1 });
        return ok();
      },
    },
    organizations: { within: async () => organizations.map((one) => ({ ...one, memberCount: 0 })) },
  };
}
