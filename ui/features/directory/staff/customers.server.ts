import { data, redirect } from 'react-router';
import { z } from 'zod';
import { USER_TYPES } from '~/domain/directory/access';
import type { CustomerRefusal, OpenCustomer, PersonCommand } from '~/domain/directory/customer-office';
import type { ListedOrganization } from '~/domain/directory/organization';
import { MEMBER_ROLES } from '~/domain/directory/person';
import { applicationsField, invitationSchema } from '~/domain/directory/user-admin/commands';
import { organizationSchema } from '~/domain/directory/user-admin/organization-admin';
import { hasUserTypes } from '~/domain/identity/roles';
import type { MachineLocation } from '~/domain/machines/office/machine-finder';
import { searchOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { textKey } from '~/domain/shared/texts';
import { countryOptions, type CountryOption } from '~/domain/sites/world-countries';
import type { ListedApplication } from '~/ui/features/identity/portal/applications';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { done, invalid } from '~/ui/kit/answers.server';
import type { Answer, Reply } from '~/ui/kit/reply';
import { editorAddress, orRefuse } from '~/ui/staff/access.server';
import {
  faultyFields,
  languageOptionsOf,
  rowsResponse,
  usualRefusal,
  type LanguageOption,
} from '~/ui/staff/office.server';
import { versioned, withApplications } from '../admin-scope.server';
import { refused } from '../answers.server';

interface CustomerChoices {
  readonly countries: readonly CountryOption[];
  readonly applications: readonly ListedApplication[];
  readonly isReadOnly: boolean;
}

export interface CustomersPage extends CustomerChoices {
  readonly list: Paged<ListedOrganization>;
  readonly text: string;
}

export interface CustomerPage extends CustomerChoices, OpenCustomer {
  readonly locations: readonly MachineLocation[];
  readonly languages: readonly LanguageOption[];
}

type Fields = Readonly<Record<string, string>>;

const accessForm = z.object({
  role: z.enum(MEMBER_ROLES),
  applications: applicationsField,
  userType: z.enum(USER_TYPES).optional(),
});

function choicesOf({
  services: {
    roleNames: { applications },
    customerOffice,
  },
  visit,
}: RequestScope): CustomerChoices {
  return {
    countries: countryOptions(visit.locale.language),
    applications: applications.map(({ id }) => ({ id, hasUserTypes: hasUserTypes(applications, id) })),
    isReadOnly: customerOffice.isReadOnly,
  };
}

export async function loadCustomers({ context, url }: RequestArguments): Promise<CustomersPage> {
  const scope = scopeOf(context);
  const query = searchOf(url.searchParams);
  return {
    ...choicesOf(scope),
    text: query.text,
    list: orRefuse(await scope.services.customerOffice.search(scope.actor, query)),
  };
}

export async function exportCustomers(args: RequestArguments): Promise<Response> {
  const { services, actor } = scopeOf(args.context);
  const found = orRefuse(await services.customerOffice.export(actor, searchOf(args.url.searchParams).text));
  return rowsResponse(args, 'customers', [
    ['Organization', 'City', 'Region', 'Country', 'Applications', 'People'],
    ...found.map(({ name, city, subRegion, country, applications, memberCount }) => [
      name,
      city,
      subRegion,
      country,
      applications.join(', '),
      String(memberCount),
    ]),
  ]);
}

export async function loadCustomer({ context }: RequestArguments, id: string): Promise<CustomerPage> {
  const scope = scopeOf(context);
  const { services, actor } = scope;
  return {
    ...choicesOf(scope),
    ...orRefuse(await services.customerOffice.open(actor, id)),
    locations: orRefuse(await services.machineOffice.locationsOf(actor, id)),
    languages: languageOptionsOf(scope),
  };
}

function refusalOf(scope: RequestScope, code: CustomerRefusal | 'exists'): Answer {
  if (code === 'nameTaken') return faultyFields({ name: textKey('userAdmin.errors.nameTaken') });
  if (code === 'exists') return faultyFields({ email: textKey('userAdmin.exists.title') });
  if (code === 'in-use')
    return data<Reply>({ problem: { title: scope.t('staff.customers.inUse'), isFinal: true } }, refusedWith(code));
  return code === 'read-only' || code === 'notFound'
    ? usualRefusal(scope, code)
    : refused(scope.t('staff.customers.notSaved'), code, scope.t);
}

async function saveCustomer(scope: RequestScope, fields: Fields): Promise<Answer | Response> {
  const form = organizationSchema.safeParse(withApplications(fields, scope.services.roleNames));
  if (!form.success) return invalid(form.error);
  const seen = fields['id'] ? versioned(fields['id'], fields) : undefined;
  const outcome = await scope.services.customerOffice.save(scope.actor, form.data, seen);
  if (!outcome.ok) return refusalOf(scope, outcome.error);
  return seen
    ? done(scope.t('staff.office.saved'))
    : redirect(editorAddress(scope.visit, 'machines', 'customers', outcome.value));
}

export async function addCustomer({ context, request }: PageArguments): Promise<Answer | Response> {
  return saveCustomer(scopeOf(context), await readForm(request));
}

export async function changeCustomer({ context, request }: PageArguments, id: string): Promise<Answer | Response> {
  const scope = scopeOf(context);
  const {
    services: { customerOffice, roleNames },
    actor,
    t,
  } = scope;
  const fields = await readForm(request);
  const { intent, personId = '' } = fields;
  const changePerson = async (command: PersonCommand): Promise<Answer> => {
    const outcome = await customerOffice.changePerson(actor, id, versioned(personId, fields), command);
    return outcome.ok ? done(t('staff.office.saved')) : refusalOf(scope, outcome.error);
  };

  if (intent === 'inviteAgain' || intent === 'remove') return changePerson({ intent });
  if (intent === 'access') {
    const form = accessForm.safeParse(withApplications(fields, roleNames));
    return form.success ? changePerson({ intent, ...form.data }) : invalid(form.error);
  }
  if (intent === 'removeCustomer') {
    const outcome = await customerOffice.remove(actor, versioned(id, fields));
    if (outcome.ok) return redirect(editorAddress(scope.visit, 'machines', 'customers'));
    return outcome.error === 'conflict' ? usualRefusal(scope, outcome.error) : refusalOf(scope, outcome.error);
  }
  if (intent !== 'invite') return saveCustomer(scope, fields);
  const form = invitationSchema.safeParse(withApplications({ ...fields, organizationId: id }, roleNames));
  if (!form.success) return invalid(form.error);
  const outcome = await customerOffice.invite(actor, form.data);
  return outcome.ok ? done(t('userAdmin.done.invited', { email: form.data.email })) : refusalOf(scope, outcome.error);
}
