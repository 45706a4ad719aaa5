import type { QueueList } from '~/domain/desk/queue';
import { forbidden } from '~/ui/features/identity/access.server';
import { readForm } from '~/ui/http/form-data.server';
import type { PageArguments } from '~/ui/http/refusals.server';
import { done } from '~/ui/kit/answers.server';
import type { Option } from '~/ui/kit/fields';
import type { Answer } from '~/ui/kit/reply';
import { deskPage, deskScopeOf, type DeskPage, type DeskScope } from '../desk-scope.server';
import { UNCHANGED } from './unchanged';

export interface QueueData extends DeskPage, QueueList {
  readonly colleagues: readonly Option[];
  /** The name of the one that the filter names. */
  readonly organization?: string;
}

const MOST_AT_ONCE = 100;

export async function colleagueOptions({
  desk,
  user,
}: Pick<DeskScope, 'desk' | 'user'>): Promise<(Option & { readonly id: string })[]> {
  return (await desk.work.colleagues(user)).map(({ id, email, name }) => ({ id, value: email, label: name }));
}

export async function loadQueue(args: PageArguments): Promise<QueueData> {
  const scope = await deskScopeOf(args);
  const { desk, user, t } = scope;
  const list = await desk.queue.list(user, Object.fromEntries(args.url.searchParams));
  if (!list.ok) throw forbidden(args);
  const { filter, tickets } = list.value;
  return {
    ...(await deskPage(scope, t('tickets.queue'))),
    ...list.value,
    colleagues: await colleagueOptions(scope),
    organization: filter.organization && tickets.items[0]?.organization.name,
  };
}

/** Each ticket on its own, so that one that cannot be changed does not hold up the others. */
export async function changeMany(args: PageArguments): Promise<Answer> {
  const { desk, services, user, t } = await deskScopeOf(args);
  const given = Object.entries(await readForm(args.request)).filter(([, value]) => value !== UNCHANGED);
  const { ids = '', status, ...changes } = Object.fromEntries(given);

  async function change(id: string): Promise<boolean> {
    if (!(await desk.work.change(user, id, changes)).ok) return false;
    if (status === undefined || (await services.ticketQueries.byId(user, id))?.status === status) return true;
    return (await services.ticketDesk.act(user, id, { intent: 'reply', status })).ok;
  }

  const chosen = ids.split(',').filter(Boolean);
  const failed: string[] = [];
  for (const [index, id] of chosen.entries()) if (index >= MOST_AT_ONCE || !(await change(id))) failed.push(`#${id}`);
  return failed.length > 0
    ? done(t('staff.desk.queue.notChanged', { tickets: failed.join(', ') }), true)
    : done(t('staff.desk.queue.changed', { count: chosen.length }));
}
