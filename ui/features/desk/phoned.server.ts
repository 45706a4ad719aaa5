import type { Caller } from '~/domain/desk/intake';
import type { PortalPage } from '~/ui/features/identity/portal/portal-scope.server';
import {
  newTicketPage,
  sendNewTicket,
  type NewTicketAnswer,
  type NewTicketData,
} from '~/ui/features/tickets/new-ticket.server';
import { notFound, type PageArguments } from '~/ui/http/refusals.server';
import type { FormValues } from '~/ui/kit/form-state';
import { deskScopeOf, type DeskScope } from './desk-scope.server';

export interface CallerSearch extends PortalPage {
  readonly text: string;
  readonly mailKey?: string;
  readonly found: readonly Caller[];
}

export interface CallerForm extends NewTicketData {
  readonly caller: Caller;
  readonly mailKey?: string;
  readonly given: FormValues;
}

const LONGEST_SEARCH = 200;

function callerIn({ url: { searchParams } }: PageArguments, { desk, user }: DeskScope): Promise<Caller | undefined> {
  return desk.intake.callerOf(user, searchParams.get('organization') ?? '', searchParams.get('contact') ?? '');
}

/** The form then offers the caller's machines. */
const lookingInto = (scope: DeskScope, { organization }: Caller): DeskScope => ({
  ...scope,
  user: { ...scope.user, organizations: [organization] },
});

export async function loadPhoned(args: PageArguments): Promise<CallerSearch | CallerForm> {
  const scope = await deskScopeOf(args);
  const { desk, user, addresses, page, t } = scope;
  const query = args.url.searchParams;
  const mail = await desk.heldMail.byKey(user, query.get('mail') ?? '');
  const caller = await callerIn(args, scope);
  if (caller) {
    const form = await newTicketPage(args, lookingInto(scope, caller));
    return {
      ...form,
      caller,
      mailKey: mail?.key,
      given: mail ? { subject: mail.subject, description: mail.text } : {},
    };
  }
  const text = (query.get('text') ?? mail?.from ?? '').slice(0, LONGEST_SEARCH).toWellFormed();
  return {
    ...page(t('tickets.new'), { text: t('portalFrame.tickets'), to: addresses.tickets() }),
    text,
    mailKey: mail?.key,
    found: await desk.intake.find(user, text),
  };
}

export async function submitPhoned(args: PageArguments): Promise<NewTicketAnswer> {
  const scope = await deskScopeOf(args);
  const caller = await callerIn(args, scope);
  if (!caller) throw await notFound(args);
  const mailKey = args.url.searchParams.get('mail') ?? undefined;
  return sendNewTicket(args, lookingInto(scope, caller), (values) =>
    scope.desk.intake.open(scope.user, caller, values, mailKey),
  );
}
