import type { ReactNode } from 'react';
import { worksAtDesk } from '~/ui/features/desk/desk-scope.server';
import { QueueScreen } from '~/ui/features/desk/queue/queue-screen';
import { changeMany, loadQueue, type QueueData } from '~/ui/features/desk/queue/queue.server';
import { TicketListScreen } from '~/ui/features/tickets/ticket-list-screen';
import { loadTicketList, type TicketListData } from '~/ui/features/tickets/ticket-list.server';
import type { Answer } from '~/ui/kit/reply';
import type { Route } from './+types/ticket-list';

export async function loader(args: Route.LoaderArgs): Promise<QueueData | TicketListData> {
  return (await worksAtDesk(args)) ? loadQueue(args) : loadTicketList(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return changeMany(args);
}

export { sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function TicketListPage({ loaderData }: Route.ComponentProps): ReactNode {
  return 'counts' in loaderData ? <QueueScreen {...loaderData} /> : <TicketListScreen {...loaderData} />;
}
