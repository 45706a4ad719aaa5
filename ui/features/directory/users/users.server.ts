import { z } from 'zod';
import { SORT_KEYS, STATUS_FILTERS } from '~/domain/directory/directory-port';
import { MEMBER_ROLES } from '~/domain/directory/person';
import { LONGEST_NAME } from '~/domain/directory/user-admin/commands';
import type { UserSearch } from '~/domain/directory/user-admin/user-queries';
import type { UserView } from '~/domain/directory/user-admin/user-view';
import type { Language } from '~/domain/shared/language';
import { pageNumber, type Paged } from '~/domain/shared/paging';
import type { PageFrame } from '~/ui/frame/page-frame';
import type { PageArguments } from '~/ui/http/refusals.server';
import type { Option } from '~/ui/kit/fields';
import type { Notice } from '~/ui/kit/reply';
import { languageOptions } from '../../identity/language-options.server';
import { adminFrame, adminScopeOf, organizationChoices, type OrganizationChoice } from '../admin-scope.server';
import { noticeAfterLeaving } from '../user/leaving.server';

export interface UsersData {
  readonly frame: PageFrame;
  readonly adminPath: string;
  readonly search: UserSearch;
  readonly users: Paged<UserView>;
  readonly requesters: Paged<UserView>;
  readonly organizations: readonly OrganizationChoice[];
  readonly lacksOrganization: boolean;
  readonly languages: readonly Option[];
  readonly language: Language;
  readonly notice?: Notice;
}

const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** A filter that an address spells wrongly is left out. */
const searchSchema = z.object({
  text: lenient(z.string().transform((text) => text.slice(0, LONGEST_NAME).toWellFormed())),
  organizationId: lenient(z.string()),
  application: lenient(z.string()),
  role: lenient(z.enum(MEMBER_ROLES)),
  status: lenient(z.enum(STATUS_FILTERS)),
  sort: z.enum(SORT_KEYS).catch('name'),
  descending: z.stringbool().catch(false),
});

export async function loadUsers(args: PageArguments): Promise<UsersData> {
  const scope = await adminScopeOf(args);
  const { services, viewer, visit, adminPath, t } = scope;
  const query = args.url.searchParams;
  const asked = searchSchema.parse(Object.fromEntries(query));
  const application = viewer.applications.find(({ id }) => id === asked.application)?.id;
  const search = { ...asked, application, page: pageNumber(query.get('page')) };
  const [users, requesters, organizations] = await Promise.all([
    services.userQueries.list(viewer, search),
    services.userQueries.requesters(viewer),
    organizationChoices(scope),
  ]);
  return {
    frame: adminFrame(scope),
    adminPath,
    search,
    users,
    requesters,
    organizations,
    lacksOrganization: viewer.scope !== 'all' && viewer.scope.length === 0,
    languages: languageOptions(visit),
    language: visit.locale.language,
    notice: noticeAfterLeaving(query, t),
  };
}
