/** An application, and what its roles are called in the `roles` claim. */
export interface ApplicationRoles {
  readonly id: string;
  /** The right that opens it. */
  readonly role: string;
  /** Held while a request for it waits. */
  readonly pendingRole?: string;
  /** Held by those who run it themselves. Only an application with such a role has user types. */
  readonly onPremisesRole?: string;
  /** Whether it opens the download center, as at most one does. */
  readonly downloads?: boolean;
}

export interface RoleNames {
  readonly delegatedAdminInternal: string;
  readonly delegatedAdminExternal: string;
  /** All that can be granted, in the dashboard's order. */
  readonly applications: readonly ApplicationRoles[];
}

export function hasUserTypes(applications: readonly ApplicationRoles[], wanted: string): boolean {
  return applications.some(({ id, onPremisesRole }) => id === wanted && onPremisesRole !== undefined);
}

export function downloadsApplication({ applications }: RoleNames): ApplicationRoles | undefined {
  return applications.find(({ downloads }) => downloads);
}
