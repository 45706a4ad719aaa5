import { data } from 'react-router';
import type { ListedOrganization } from '~/domain/directory/organization';
import { isInternal } from '~/domain/directory/user-admin/administrator';
import { organizationSchema } from '~/domain/directory/user-admin/organization-admin';
import { pageNumber, pageOf, type Paged } from '~/domain/shared/paging';
import { textKey } from '~/domain/shared/texts';
import { countryOptions, type CountryOption } from '~/domain/sites/world-countries';
import type { PageFrame } from '~/ui/frame/page-frame';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { done, invalid, unlessUnavailable } from '~/ui/kit/answers.server';
import type { Answer, Reply } from '~/ui/kit/reply';
import { adminFrame, adminScopeOf, versioned, withApplications } from '../admin-scope.server';
import { refused } from '../answers.server';

const ORGANIZATIONS_PER_PAGE = 50;

export interface OrganizationsData {
  readonly frame: PageFrame;
  readonly adminPath: string;
  readonly organizations: Paged<ListedOrganization>;
  readonly countries: readonly CountryOption[];
  readonly mayEdit: boolean;
}

export async function loadOrganizations(args: PageArguments): Promise<OrganizationsData> {
  const scope = await adminScopeOf(args);
  const { services, viewer, visit, adminPath, t } = scope;
  const all = await services.organizationAdmin.list(viewer);
  return {
    frame: adminFrame(scope, t('userAdmin.organizations')),
    adminPath,
    organizations: pageOf(all, pageNumber(args.url.searchParams.get('page')), ORGANIZATIONS_PER_PAGE),
    countries: countryOptions(visit.locale.language),
    mayEdit: isInternal(viewer),
  };
}

export async function saveOrganization(args: PageArguments): Promise<Answer> {
  const { services, viewer, t } = await adminScopeOf(args);
  const fields = await readForm(args.request);
  const form = organizationSchema.safeParse(withApplications(fields, viewer));
  if (!form.success) return invalid(form.error);

  const failure = t('userAdmin.failed.saveOrganization');
  const existing = fields['id'] ? versioned(fields['id'], fields) : undefined;
  return unlessUnavailable(failure, t, async () => {
    const outcome = await services.organizationAdmin.save(viewer, form.data, existing);
    if (outcome.ok) return done(t('userAdmin.done.saved'));
    if (outcome.error !== 'nameTaken') return refused(failure, outcome.error, t);
    return data<Reply>({ errors: { name: textKey('userAdmin.errors.nameTaken') } }, refusedWith('invalid'));
  });
}
