import type { Service } from '~/domain/access/services';
import type { ApplicationRoles, RoleNames } from './roles';

export type ServiceStatus =
  | 'unknown'
  | 'noprocess'
  | 'unregistered'
  | 'pending'
  | 'active'
  | 'inactive'
  | 'declined'
  | 'comingsoon';

/** The role names that someone holds, or nothing while they are not known. */
type HeldRoles = readonly string[] | undefined;

export function serviceStatus(service: Service, roles: HeldRoles, names: RoleNames): ServiceStatus {
  if (!roles) return 'unknown';
  const holds = (role: string | undefined): boolean => role !== undefined && roles.includes(role);
  if (service === 'delegatedAdmin') {
    return holds(names.delegatedAdminInternal) || holds(names.delegatedAdminExternal) ? 'active' : 'unregistered';
  }
  const application = names.applications.find(({ id }) => id === service);
  if (holds(application?.pendingRole)) return 'pending';
  return holds(application?.role) ? 'active' : 'unregistered';
}

export function servicesOf({ applications }: RoleNames): Service[] {
  return [...applications.map(({ id }) => id), 'delegatedAdmin'];
}

/** Where an application has no user types, everyone who may use it counts as a cloud user. */
export function userTypeIn(
  application: ApplicationRoles | undefined,
  roles: HeldRoles,
): 'unknown' | 'onprem' | 'cloud' {
  if (!application || !roles?.includes(application.role)) return 'unknown';
  return application.onPremisesRole !== undefined && roles.includes(application.onPremisesRole) ? 'onprem' : 'cloud';
}
