import { data, redirect } from 'react-router';
import type { SharedCase } from '~/domain/desk/customer-side';
import type { Desk } from '~/domain/desk/desk';
import type { StaffCase } from '~/domain/desk/staff-side';
import { timestamp, type Timestamp } from '~/domain/shared/clock';
import { languageName } from '~/domain/shared/language-name';
import type { Result } from '~/domain/shared/result';
import type { TicketRefusal, TicketUser } from '~/domain/tickets/ticket-rules';
import { portalScopeOf } from '~/ui/features/identity/portal/portal-scope.server';
import { failureOf } from '~/ui/features/tickets/refusals.server';
import { sendTicketForm, type TicketAnswer } from '~/ui/features/tickets/submit.server';
import { actOnTicket, attachmentResponse, loadTicket, type TicketData } from '~/ui/features/tickets/ticket.server';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import type { FormValues } from '~/ui/kit/form-state';
import { deskScopeOf } from '../desk-scope.server';
import { colleagueOptions } from '../queue/queue.server';

export interface StaffData extends StaffCase {
  readonly colleagues: Awaited<ReturnType<typeof colleagueOptions>>;
  readonly contactLanguage?: string;
  readonly now: Timestamp;
}

export interface CaseData extends TicketData {
  /** Absent where there is no desk. */
  readonly shared?: SharedCase;
  readonly staff?: StaffData;
}

export async function loadCase(args: PageArguments, id: string): Promise<CaseData> {
  const page = await loadTicket(args, id);
  const {
    services: { desk, clock },
    user,
    visit,
  } = await portalScopeOf(args, 'ticketing');
  if (!desk) return page;
  const own = await desk.staffSide.view(user, id);
  return {
    ...page,
    shared: await desk.customerSide.view(user, id),
    staff: own && {
      ...own,
      colleagues: await colleagueOptions({ desk, user }),
      contactLanguage: own.contact.language && languageName(own.contact.language, visit.locale.language),
      now: timestamp(clock),
    },
  };
}

type Change = (desk: Desk, user: TicketUser, id: string, values: FormValues) => Promise<Result<unknown, TicketRefusal>>;

/** Those that leave the page as it is, with whatever is being typed on it. */
const CHANGES = new Map<string | undefined, Change>([
  ['change', (desk, user, id, values) => desk.work.change(user, id, values)],
  ['follow', (desk, user, id, { colleague = '' }) => desk.customerSide.follow(user, id, colleague)],
  ['unfollow', (desk, user, id, { colleague = '' }) => desk.customerSide.unfollow(user, id, colleague)],
  ['rate', (desk, user, id, { score }) => desk.customerSide.rate(user, id, Number(score))],
]);

export async function actOnCase(args: PageArguments, id: string): Promise<TicketAnswer | null> {
  const scope = await portalScopeOf(args, 'ticketing');
  const {
    services: { desk },
    user,
    addresses,
  } = scope;
  const values = await readForm(args.request);
  const { intent, into = '' } = values;
  const change = CHANGES.get(intent);
  const refused = (refusal: TicketRefusal): TicketAnswer =>
    data({ ...failureOf(refusal), values }, refusedWith(refusal.kind));

  if (desk && change) {
    const outcome = await change(desk, user, id, values);
    return outcome.ok ? null : refused(outcome.error);
  }
  if (desk && intent === 'merge') {
    const outcome = await desk.merge(user, id, into);
    return outcome.ok ? redirect(addresses.ticket(outcome.value.id), 303) : refused(outcome.error);
  }
  if (desk && intent === 'note') {
    return sendTicketForm(args, scope, values, async () => {
      const outcome = await desk.work.addNote(user, id, values);
      return outcome.ok ? { ok: true, value: { id } } : outcome;
    });
  }
  return actOnTicket(args, id, values);
}

export async function serveNoteFile(args: PageArguments, ticketId: string, id: string): Promise<Response> {
  const { services, user } = await portalScopeOf(args, 'ticketing');
  return attachmentResponse(args, await services.desk?.staffSide.noteFile(user, ticketId, id));
}

export async function answerPresence(args: PageArguments, ticketId: string): Promise<Response> {
  const { desk, user } = await deskScopeOf(args);
  const presence = args.request.method === 'POST' ? await desk.staffSide.meet(user, ticketId) : undefined;
  return Response.json(presence ?? null, {
    ...(!presence && refusedWith('notFound')),
    headers: { 'Cache-Control': PRIVATE },
  });
}
