import { isQuestion, senderOf, type EnquiryDetails, type Lead } from '~/domain/enquiries/enquiry';
import type { OpenedLead } from '~/domain/enquiries/inbox/lead-inbox';
import { languageName } from '~/domain/shared/language-name';
import { textKey } from '~/domain/shared/texts';
import { readFields } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { done } from '~/ui/kit/answers.server';
import type { Option } from '~/ui/kit/fields';
import type { Answer } from '~/ui/kit/reply';
import { orRefuse } from '~/ui/staff/access.server';
import { faultyFields, usualRefusal } from '~/ui/staff/office.server';
import { sentFileResponse } from '../sent-file.server';
import { changeLeads, ownerOptionsOf } from './inbox.server';
import { leadSummaryOf, type LeadSummary } from './lead-summary';

export interface LeadPage {
  readonly lead: LeadSummary & Pick<OpenedLead, 'version' | 'ownerId' | 'page' | 'mail' | 'notes'>;
  readonly email?: string;
  readonly language: string;
  readonly answers: readonly { readonly label: string; readonly value: string }[];
  readonly details?: Pick<EnquiryDetails, 'files' | 'products' | 'consents'>;
  readonly others: readonly LeadSummary[];
  readonly owners: readonly Option[];
  readonly isReadOnly: boolean;
}

function answersOf({ answers, details }: Lead, { t }: RequestScope): LeadPage['answers'] {
  if (details) {
    const typed = details.questions.filter(({ type }) => type !== 'file');
    return typed.map(({ name, label, shown }) => ({ label, value: shown ?? answers[name] ?? '' }));
  }
  return Object.entries(answers).map(([name, value = '']) => ({
    label: isQuestion(name) ? t(`enquiries.fields.${name}`) : name,
    value,
  }));
}

export async function loadLead({ context }: RequestArguments, id: string): Promise<LeadPage> {
  const scope = scopeOf(context);
  const { services, actor, visit } = scope;
  const lead = orRefuse(await services.leadInbox.open(actor, id));
  const { version, ownerId, page, mail, notes, details } = lead;
  return {
    lead: { ...leadSummaryOf(lead, []), version, ownerId, page, mail, notes },
    email: senderOf(lead),
    language: languageName(lead.language, visit.locale.language),
    answers: answersOf(lead, scope),
    details: details && { files: details.files, products: details.products, consents: details.consents },
    others: lead.others.map((other) => leadSummaryOf(other, [])),
    owners: await ownerOptionsOf(scope),
    isReadOnly: services.leadInbox.isReadOnly,
  };
}

export async function changeLead({ context, request }: PageArguments, id: string): Promise<Answer> {
  const scope = scopeOf(context);
  const { services, actor, t } = scope;
  const fields = await readFields(request);
  switch (fields.get('intent')) {
    case 'note': {
      const outcome = await services.leadInbox.addNote(actor, id, fields.get('note') ?? '');
      if (outcome.ok) return done(t('staff.office.saved'));
      const { code } = outcome.error;
      return code === 'invalid' ? faultyFields({ note: textKey('staff.leads.noteError') }) : usualRefusal(scope, code);
    }
    case 'resend': {
      const outcome = await services.leadInbox.resendMail(actor, id);
      return outcome.ok ? done(t('staff.office.saved')) : usualRefusal(scope, outcome.error);
    }
    default:
      return changeLeads(scope, fields);
  }
}

export async function leadFileResponse({ context, request, url }: PageArguments, id: string): Promise<Response> {
  const { services, actor } = scopeOf(context);
  const { details } = orRefuse(await services.leadInbox.open(actor, id));
  const file = details?.files.find((one) => one.id === url.searchParams.get('id'));
  const response = file && (await sentFileResponse(request, services.fileStore, file));
  return response ?? new Response(null, refusedWith('notFound'));
}
