import type { SignedInUser } from '~/domain/access/visitor';
import type { Person } from './people';
import type { RoleNames } from './roles';
import { servicesOf, serviceStatus } from './service-status';

const firstLetter = (name: string): string => Array.from(name.trim())[0]?.toUpperCase() ?? '';

export function signedInUser(person: Person, idToken: string, names: RoleNames): SignedInUser {
  const { id, roles, organizations, withheld, isEmployee } = person;
  const { firstName, lastName, email, language } = person.profile;
  return {
    id,
    firstName,
    lastName,
    fullName: `${firstName} ${lastName}`.trim() || email,
    initials: firstLetter(firstName) + firstLetter(lastName) || firstLetter(email),
    email,
    language,
    roles,
    services: servicesOf(names).filter((service) => serviceStatus(service, roles, names) === 'active'),
    organizations,
    withheld,
    isEmployee,
    isDelegatedAdminInternal: roles.includes(names.delegatedAdminInternal),
    isDelegatedAdminExternal: roles.includes(names.delegatedAdminExternal),
    idToken: () => idToken,
  };
}
