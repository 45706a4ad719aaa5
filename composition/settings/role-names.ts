import type { RoleNames } from '~/domain/identity/roles';
import { ownApplications, type TileEntry } from './directory';

interface RoleSettings {
  readonly identity: {
    readonly roles: Record<'ticketing' | 'assetDatabase', string> & Omit<RoleNames, 'applications'>;
  };
  readonly directory: { readonly tiles: Readonly<Record<string, TileEntry>> };
}

export function roleNamesOf({ identity, directory }: RoleSettings): RoleNames {
  const { ticketing, assetDatabase, ...administrators } = identity.roles;
  const own = ownApplications(directory.tiles).map(([id, { role = `portal_${id}`, ...entry }]) => ({
    id,
    role,
    pendingRole: entry.pendingRole,
    onPremisesRole: entry.onPremisesRole,
    downloads: entry.downloads,
  }));
  return {
    ...administrators,
    applications: [{ id: 'ticketing', role: ticketing }, { id: 'assetDatabase', role: assetDatabase }, ...own],
  };
}

/** Granting one right would otherwise give another with it, or take it away. */
export function repeatedRole({
  applications,
  delegatedAdminInternal,
  delegatedAdminExternal,
}: RoleNames): string | undefined {
  const roles = applications
    .flatMap(({ role, pendingRole, onPremisesRole }) => [role, pendingRole, onPremisesRole])
    .filter((role) => role !== undefined);
  return roles.find(
    (role, index) => roles.indexOf(role) < index || [delegatedAdminInternal, delegatedAdminExternal].includes(role),
  );
}
