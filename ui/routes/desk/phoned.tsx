import type { ReactNode } from 'react';
import { useActionData } from 'react-router';
import { CallerFormScreen, CallerSearchScreen } from '~/ui/features/desk/phoned-screen';
import { loadPhoned, submitPhoned, type CallerForm, type CallerSearch } from '~/ui/features/desk/phoned.server';
import type { NewTicketAnswer } from '~/ui/features/tickets/new-ticket.server';
import type { Route } from './+types/phoned';

export async function loader(args: Route.LoaderArgs): Promise<CallerSearch | CallerForm> {
  return loadPhoned(args);
}

export async function action(args: Route.ActionArgs): Promise<NewTicketAnswer> {
  return submitPhoned(args);
}

export { sendOrKeepForm as clientAction } from '~/ui/features/tickets/sending';

export default function PhonedPage({ loaderData }: Route.ComponentProps): ReactNode {
  const failure = useActionData<typeof action>();
  return 'caller' in loaderData ? (
    <CallerFormScreen {...loaderData} failure={failure} />
  ) : (
    <CallerSearchScreen {...loaderData} />
  );
}
