import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import type { Route } from './+types/mailbox-data';

export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  const { mailbox } = scopeOf(context).services;
  return mailbox
    ? Response.json(await mailbox.latest())
    : Response.json({ error: 'Not found' }, refusedWith('notFound'));
}
