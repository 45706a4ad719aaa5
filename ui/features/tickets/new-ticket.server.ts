import { data, redirect } from 'react-router';
import { PHONED_SEGMENT } from '~/domain/desk/segments';
import { titleOf } from '~/domain/machines/machine';
import { placeIdOf } from '~/domain/tickets/places';
import type { TicketOutcome } from '~/domain/tickets/ticket-desk';
import { portalScopeOf, type PortalPage, type PortalScope } from '~/ui/features/identity/portal/portal-scope.server';
import { readForm } from '~/ui/http/form-data.server';
import { notFound, type PageArguments } from '~/ui/http/refusals.server';
import type { ServiceContact } from '~/ui/http/site-settings';
import type { FormFailure } from '~/ui/kit/form-state';
import type { Drafting } from './draft-form';
import { machineChoicesFor, type MachineChoices } from './machine-choices.server';
import { sendTicketForm } from './submit.server';

export interface NewTicketData extends PortalPage {
  readonly drafting: Drafting;
  readonly choices: MachineChoices;
  /** The machine that the address names. */
  readonly scanned?: { readonly code: string; readonly placeId: string; readonly title: string };
  readonly contact: ServiceContact;
}

export function draftingFor({ user, services }: PortalScope): Drafting {
  const takesDocuments = user.isEmployee && services.desk !== undefined;
  return { userId: user.id, freshKey: services.ids.next(), uploadRules: services.uploadRules, takesDocuments };
}

export async function loadNewTicket(args: PageArguments): Promise<NewTicketData> {
  const scope = await portalScopeOf(args, 'ticketing');
  const { services, user, addresses } = scope;
  // An employee opens a ticket for a customer, unless they have scanned one of their own machines.
  if (services.desk && user.isEmployee && !args.url.searchParams.has('machine'))
    throw redirect(addresses.ticket(PHONED_SEGMENT));
  return newTicketPage(args, scope);
}

export async function newTicketPage(args: PageArguments, scope: PortalScope): Promise<NewTicketData> {
  const { services, user, addresses, page, t } = scope;
  const code = args.url.searchParams.get('machine');
  const scanned = code ? await services.inventory.byCode(user, code) : undefined;
  if (code && !scanned) throw await notFound(args);

  return {
    ...page(t('tickets.new'), { text: t('portalFrame.tickets'), to: addresses.tickets() }),
    choices: await machineChoicesFor(scope, args.url.searchParams.get('find') ?? '', scanned),
    drafting: draftingFor(scope),
    contact: await services.serviceContact(),
    scanned: scanned && {
      code: scanned.code,
      placeId: placeIdOf(scanned),
      title: titleOf(scanned),
    },
  };
}

/** A form that comes back, with the machines that it had on offer. */
export interface ReturnedForm extends FormFailure {
  readonly choices?: MachineChoices;
}

export type NewTicketAnswer = Response | ReturnType<typeof data<ReturnedForm>>;

export async function submitNewTicket(args: PageArguments): Promise<NewTicketAnswer> {
  const scope = await portalScopeOf(args, 'ticketing');
  return sendNewTicket(args, scope, (values) => scope.services.ticketDesk.open(scope.user, values));
}

/** Without scripts the search for a machine posts the whole form, so that nothing typed is lost. */
export async function sendNewTicket(
  args: PageArguments,
  scope: PortalScope,
  open: (values: Readonly<Record<string, string>>) => Promise<TicketOutcome>,
): Promise<NewTicketAnswer> {
  const { services, user } = scope;
  const values = await readForm(args.request);
  const answer =
    values['intent'] === 'find'
      ? data<FormFailure>({ values })
      : await sendTicketForm(args, scope, values, () => open(values));
  if (answer instanceof Response || values['find'] === undefined) return answer;

  const chosen = await services.inventory.byCode(user, values['machine'] ?? '');
  return data(
    { ...answer.data, choices: await machineChoicesFor(scope, values['find'], chosen) },
    answer.init ?? undefined,
  );
}
