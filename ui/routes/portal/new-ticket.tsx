import type { ReactNode } from 'react';
import { useActionData } from 'react-router';
import { NewTicketScreen } from '~/ui/features/portal/tickets/new-ticket-screen';
import { loadNewTicket, type NewTicketData } from '~/ui/features/portal/tickets/new-ticket.server';
import { submitTicketForm, type TicketAnswer } from '~/ui/features/portal/tickets/submit.server';
import type { Route } from './+types/new-ticket';

export async function loader(args: Route.LoaderArgs): Promise<NewTicketData> {
  return loadNewTicket(args);
}

export async function action(args: Route.ActionArgs): Promise<TicketAnswer> {
  return submitTicketForm(args, ({ services, user }, form) => services.ticketDesk.open(user, form));
}

export { sendOrKeepForm as clientAction } from '~/ui/features/portal/tickets/sending';

export default function NewTicketPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <NewTicketScreen {...loaderData} failure={useActionData<typeof action>()} />;
}
