import { data } from 'react-router';
import { timestamp, type Timestamp } from '~/domain/shared/clock';
import type { ContactChange } from '~/domain/tickets/contact-changes';
import {
  attachmentOf,
  reopenableUntil,
  type Attachment,
  type Ticket,
  type TicketStatus,
} from '~/domain/tickets/ticket';
import { statusAfterReply } from '~/domain/tickets/ticket-rules';
import { uploadKey } from '~/domain/tickets/uploads';
import { portalScopeOf, type PortalPage } from '~/ui/features/identity/portal/portal-scope.server';
import { storedFileResponse } from '~/ui/http/file-response';
import { fileNotFound, notFound, type PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import type { ServiceContact } from '~/ui/http/site-settings';
import type { FormValues } from '~/ui/kit/form-state';
import type { Drafting } from './draft-form';
import { draftingFor } from './new-ticket.server';
import { NEWER_MESSAGE } from './sending';
import { sendTicketForm, type TicketAnswer } from './submit.server';

export interface TicketData extends PortalPage {
  readonly ticket: Ticket;
  readonly contactChanges: readonly ContactChange[];
  readonly drafting: Drafting;
  /** Only for staff: the status that their reply proposes. */
  readonly replyStatus?: TicketStatus;
  readonly reopenUntil?: Timestamp;
  readonly machineAt?: string;
  readonly contact: ServiceContact;
}

export async function loadTicket(args: PageArguments, id: string): Promise<TicketData> {
  const scope = await portalScopeOf(args, 'ticketing');
  const { services, user, addresses, mayUse, page, t } = scope;
  const ticket = await services.ticketQueries.byId(user, id);
  if (!ticket) throw await notFound(args);

  const { code } = ticket.machine;
  const isOwner = mayUse('assetDatabase') && user.organizations.some((own) => own.id === ticket.organization.id);
  return {
    ...page(t('tickets.numbered', { id }), { text: t('portalFrame.tickets'), to: addresses.tickets() }),
    ticket,
    contactChanges: await services.ticketQueries.contactChanges(ticket),
    drafting: draftingFor(scope),
    replyStatus: user.isEmployee ? statusAfterReply(ticket.status) : undefined,
    reopenUntil: reopenableUntil(ticket, timestamp(services.clock)),
    machineAt: code && isOwner ? addresses.machine(code) : undefined,
    contact: await services.serviceContact(),
  };
}

/** Closing takes the comment form away, so what it still held goes ahead of the closing note. */
export async function actOnTicket(args: PageArguments, id: string, values: FormValues): Promise<TicketAnswer> {
  const scope = await portalScopeOf(args, 'ticketing');
  const { services, user } = scope;
  const comment = [values['unsentComment'], values['comment']].filter(Boolean).join('\n\n');
  const answer = await sendTicketForm(args, scope, values, () =>
    services.ticketDesk.act(user, id, { ...values, comment }),
  );
  if (answer instanceof Response || answer.data.message !== NEWER_MESSAGE) return answer;

  // The writer has been warned, so the same form goes through the next time.
  const seen = String((await services.ticketQueries.byId(user, id))?.entries.length);
  return data({ ...answer.data, values: { ...values, seen } }, answer.init ?? undefined);
}

export async function attachmentResponse(args: PageArguments, attachment: Attachment | undefined): Promise<Response> {
  const { fileStore } = scopeOf(args.context).services;
  // A stranger's PDF is saved, since the browser's viewer cannot be sandboxed.
  const isMedia = /^(?:image|video)\//.test(attachment?.mimeType ?? '');
  const sending = { download: !isMedia || args.url.searchParams.get('dl') === 'true', cacheControl: PRIVATE };
  const response =
    attachment &&
    (await storedFileResponse(args.request, fileStore, uploadKey(attachment.id), { ...attachment, ...sending }));
  return response ?? fileNotFound();
}

export async function serveAttachment(args: PageArguments, ticketId: string, id: string): Promise<Response> {
  const { services, user } = await portalScopeOf(args, 'ticketing');
  const ticket = await services.ticketQueries.byId(user, ticketId);
  return attachmentResponse(args, ticket && attachmentOf(ticket, id));
}
