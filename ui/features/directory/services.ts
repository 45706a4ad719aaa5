import type { Dashboard } from '~/domain/portal/dashboard/dashboard';
import type { Directory } from '~/domain/portal/directory/directory-port';
import type { Invitations } from '~/domain/portal/user-admin/invitations';
import type { OrganizationAdmin } from '~/domain/portal/user-admin/organization-admin';
import type { UserChanges } from '~/domain/portal/user-admin/user-changes';
import type { UserQueries } from '~/domain/portal/user-admin/user-queries';
import type { Spreadsheets } from '~/domain/spreadsheets/spreadsheets';

export interface DirectoryServices {
  readonly directory: Directory;
  readonly dashboard: Dashboard;
  readonly userQueries: UserQueries;
  readonly userChanges: UserChanges;
  readonly organizationAdmin: OrganizationAdmin;
  readonly invitations: Invitations;
  readonly spreadsheets: Spreadsheets;
}
