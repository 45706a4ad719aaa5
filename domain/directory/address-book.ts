import type { OrganizationRef } from '~/domain/access/visitor';
import type { Language } from '~/domain/shared/language';
import type { Application } from './access';
import type { Directory } from './directory-port';
import { isBarredFrom, isGranted } from './effective-roles';
import { administeredBy, fullNameOf, type Person } from './person';

export interface Contact {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly language: Language;
}

export interface Member extends Contact {
  /** By the directory itself, and not only by what their token may claim. */
  readonly isGranted: boolean;
  /** An administrator to whom the directory itself gives the application. */
  readonly isInCharge: boolean;
}

/** Look-ups for the rest of the customer area. It checks no permission, and leaves out ids that it does not know. */
export interface AddressBook {
  people(ids: readonly string[]): Promise<Contact[]>;
  /** Without those whom the directory refuses the application. */
  membersWith(application: Application, organizationId: string): Promise<Member[]>;
  /** Those whom the directory itself gives the application. */
  employeesWith(application: Application): Promise<Contact[]>;
  organizations(ids: readonly string[]): Promise<OrganizationRef[]>;
  allOrganizations(): Promise<OrganizationRef[]>;
  /** Whatever the name's case and padding. */
  organizationNamed(name: string): Promise<OrganizationRef | undefined>;
}

export function contactOf(person: Person): Contact {
  return { id: person.id, name: fullNameOf(person) || person.email, email: person.email, language: person.language };
}

const refOf = ({ id, name }: OrganizationRef): OrganizationRef => ({ id, name });

export function createAddressBook({ people, organizations }: Directory): AddressBook {
  return {
    people: async (ids) => (await people.byIds(ids)).map(contactOf),
    membersWith: async (application, organizationId) =>
      (await people.membersOf(organizationId))
        .filter((person) => !isBarredFrom(person, application, organizationId))
        .map((person) => ({
          ...contactOf(person),
          isGranted: isGranted(person, application),
          isInCharge: administeredBy(person).includes(organizationId) && isGranted(person, application),
        })),
    employeesWith: async (application) =>
      (await people.employees()).filter((person) => isGranted(person, application)).map(contactOf),
    organizations: async (ids) => (await organizations.byIds(ids)).map(refOf),
    allOrganizations: async () => (await organizations.within('all')).map(refOf),
    async organizationNamed(name) {
      const organization = await organizations.byName(name);
      return organization && refOf(organization);
    },
  };
}
