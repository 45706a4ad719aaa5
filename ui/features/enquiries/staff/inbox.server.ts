import { sayingIn } from '~/domain/enquiries/forms/wording';
import { LEAD_SORTS, LEAD_STATES, NOBODY } from '~/domain/enquiries/inbox/handling';
import type { InboxLead, InboxQuery } from '~/domain/enquiries/inbox/lead-inbox';
import type { MailStanding } from '~/domain/enquiries/inbox/lead-mail';
import { listQueryOf } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { readFields } from '~/ui/http/form-data.server';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Option } from '~/ui/kit/fields';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { rowsResponse, usualRefusal } from '~/ui/staff/office.server';
import { leadSummaryOf, type LeadSummary } from './lead-summary';

export interface InboxPage {
  readonly list: Paged<LeadLine>;
  readonly query: InboxQuery;
  readonly owners: readonly Option[];
  readonly forms: readonly Option[];
  readonly isReadOnly: boolean;
}

export interface LeadLine extends LeadSummary, Pick<InboxLead, 'version' | 'ownerId'> {
  readonly mail: MailStanding['state'];
}

function inboxQueryOf({ searchParams: asked }: URL): InboxQuery {
  return {
    ...listQueryOf(asked, LEAD_SORTS, { sort: 'receivedAt', isDescending: true }),
    state: LEAD_STATES.find((state) => state === asked.get('state')),
    ownerId: asked.get('ownerId') || undefined,
    form: asked.get('form') || undefined,
    hasFailedMail: asked.has('hasFailedMail'),
  };
}

export async function loadInbox({ context, url }: RequestArguments): Promise<InboxPage> {
  const scope = scopeOf(context);
  const { services, actor, visit } = scope;
  const query = inboxQueryOf(url);
  const found = orRefuse(await services.leadInbox.search(actor, query));
  const say = sayingIn(visit.locale, services.texts);
  const forms = [...(await services.forms.all()).values()].map(({ id, title }) => ({ value: id, label: say(title) }));
  const items = found.items.map((lead) => ({
    ...leadSummaryOf(lead, forms),
    version: lead.version,
    ownerId: lead.ownerId,
    mail: lead.mail.state,
  }));
  return {
    query,
    forms,
    list: { ...found, items },
    owners: await ownerOptionsOf(scope),
    isReadOnly: services.leadInbox.isReadOnly,
  };
}

export async function ownerOptionsOf({ services, t }: RequestScope): Promise<Option[]> {
  const owners = await services.leadInbox.owners();
  return [
    { value: NOBODY, label: t('staff.leads.nobody') },
    ...owners.map(({ id, name }) => ({ value: id, label: name })),
  ];
}

export async function exportInbox(args: RequestArguments): Promise<Response> {
  const { services, actor } = scopeOf(args.context);
  return rowsResponse(args, 'enquiries', orRefuse(await services.leadInbox.export(actor, inboxQueryOf(args.url))));
}

export function changeTickedLeads({ context, request }: PageArguments): Promise<Answer> {
  return readFields(request).then((fields) => changeLeads(scopeOf(context), fields));
}

/** Each `lead` is a version and an id. */
export async function changeLeads(scope: RequestScope, fields: URLSearchParams): Promise<Answer> {
  const seen = fields
    .getAll('lead')
    .map((lead) => ({ version: Number.parseInt(lead), id: lead.slice(lead.indexOf(' ') + 1) }));
  const state = LEAD_STATES.find((known) => known === fields.get('state'));
  const outcome = await scope.services.leadInbox.change(scope.actor, seen, {
    state,
    ownerId: fields.get('ownerId') || undefined,
  });
  if (outcome.ok) return done(scope.t('staff.office.saved'));
  return usualRefusal(scope, outcome.error.code, 'by' in outcome.error ? outcome.error.by : undefined);
}
