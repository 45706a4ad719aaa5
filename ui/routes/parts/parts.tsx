import type { ReactNode } from 'react';
import { useActionData } from 'react-router';
import { PartsScreen } from '~/ui/features/parts/parts-screen';
import { askForParts, loadParts, type PartsData } from '~/ui/features/parts/parts.server';
import type { TicketAnswer } from '~/ui/features/tickets/submit.server';
import type { Route } from './+types/parts';

export async function loader(args: Route.LoaderArgs): Promise<PartsData> {
  return loadParts(args, args.params.code);
}

export async function action(args: Route.ActionArgs): Promise<TicketAnswer> {
  return askForParts(args, args.params.code);
}

export { sendOrKeepForm as clientAction } from '~/ui/features/tickets/sending';

export default function PartsPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <PartsScreen {...loaderData} failure={useActionData<typeof action>()} />;
}
