import type { ReactNode } from 'react';
import { useActionData } from 'react-router';
import { CaseScreen } from '~/ui/features/desk/case/case-screen';
import { actOnCase, loadCase, type CaseData } from '~/ui/features/desk/case/case.server';
import type { TicketAnswer } from '~/ui/features/tickets/submit.server';
import type { Route } from './+types/ticket';

export async function loader(args: Route.LoaderArgs): Promise<CaseData> {
  return loadCase(args, args.params.id);
}

export async function action(args: Route.ActionArgs): Promise<TicketAnswer | null> {
  return actOnCase(args, args.params.id);
}

export { sendOrKeepForm as clientAction, showNewerMessage as shouldRevalidate } from '~/ui/features/tickets/sending';

export default function TicketPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <CaseScreen {...loaderData} failure={useActionData<typeof action>() ?? undefined} />;
}
