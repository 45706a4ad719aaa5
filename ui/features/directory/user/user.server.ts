import { isInternal } from '~/domain/directory/user-admin/administrator';
import type { UserDetail } from '~/domain/directory/user-admin/user-queries';
import { countryName } from '~/domain/sites/world-countries';
import type { PageFrame } from '~/ui/frame/page-frame';
import type { PageArguments } from '~/ui/http/refusals.server';
import { languageOption } from '../../identity/language-options.server';
import { adminFrame, adminScopeOf, organizationChoices, type OrganizationChoice } from '../admin-scope.server';
import { recentTrail, type Trail } from '../audit/audit.server';

export interface FoundUser {
  readonly user: UserDetail;
  readonly isViewerInternal: boolean;
  /** The viewer's organizations that the user is not in yet. */
  readonly otherOrganizations: readonly OrganizationChoice[];
  readonly country?: string;
  readonly language?: string;
  readonly trail: Trail;
}

export interface UserData {
  readonly frame: PageFrame;
  readonly adminPath: string;
  readonly found?: FoundUser;
}

export async function loadUser(args: PageArguments, id: string): Promise<UserData> {
  const scope = await adminScopeOf(args);
  const { services, viewer, visit, adminPath, t } = scope;
  const user = await services.userQueries.detail(viewer, id);
  if (!user) return { frame: adminFrame(scope, t('userAdmin.missing')), adminPath };

  const [organizations, trail] = await Promise.all([organizationChoices(scope), recentTrail(scope, id)]);
  const joined = user.memberships.map(({ organization }) => organization.id);
  return {
    frame: adminFrame(scope, user.name),
    adminPath,
    found: {
      user,
      trail,
      isViewerInternal: isInternal(viewer),
      otherOrganizations: organizations.filter((organization) => !joined.includes(organization.id)),
      country: user.profile && countryName(user.profile.contact.country, visit.locale.language),
      language: user.profile && languageOption(user.profile.language).label,
    },
  };
}
