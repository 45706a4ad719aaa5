import type { Applied } from '~/domain/directory/user-admin/user-changes';
import type { RequestScope } from '~/ui/http/request.server';
import type { Notice } from '~/ui/kit/reply';

type Translate = RequestScope['t'];

/** Adds what became of a leaver's tickets. */
export function withTickets(text: string, tickets: Applied['ticketsHandedOver'], t: Translate): Notice {
  if (tickets === 'failed') return { text: `${text} ${t('userAdmin.ticketsKept')}`, isWarning: true };
  return { text: tickets > 0 ? `${text} ${t('userAdmin.ticketsHandedOver', { number: tickets })}` : text };
}

/** A user's page goes with them, so the list has to say what happened. This query tells it, and holds nothing personal. */
export function queryAfterLeaving({ isErased, ticketsHandedOver }: Applied): string {
  return `?gone=${isErased ? 'deleted' : 'outOfView'}&tickets=${ticketsHandedOver}`;
}

export function noticeAfterLeaving(query: URLSearchParams, t: Translate): Notice | undefined {
  const [gone, tickets] = [query.get('gone'), query.get('tickets')];
  if (gone !== 'deleted' && gone !== 'outOfView') return undefined;
  return withTickets(t(`userAdmin.done.${gone}`), tickets === 'failed' ? tickets : Number(tickets), t);
}
