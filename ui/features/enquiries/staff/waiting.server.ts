import { granted, may } from '~/domain/access/actor';
import type { InboxQuery } from '~/domain/enquiries/inbox/lead-inbox';
import type { TextName } from '~/domain/shared/texts';
import type { Waiting, WaitingSource } from '~/ui/staff/waiting';

export const waitingLeads: WaitingSource = async ({ services: { leadInbox, webhooks }, actor, t }) => {
  if (!may(actor, 'manage-leads')) return [];
  const countOfLeads = async (filter: Partial<InboxQuery>): Promise<number> =>
    granted(await leadInbox.search(actor, { text: '', sort: 'receivedAt', isDescending: true, page: 1, ...filter }))
      .total;
  const line = (name: TextName<'staff.leads.waiting'>, count: number, path: string, isUrgent?: boolean): Waiting => ({
    text: t(`staff.leads.waiting.${name}`, { count }),
    count,
    path,
    isUrgent,
  });
  const failedWebhooks = granted(await webhooks.log(actor, { text: '', onlyFailing: true, page: 1 })).total;
  const handled = leadInbox.isReadOnly
    ? []
    : [
        line('new', await countOfLeads({ state: 'new' }), 'enquiries?state=new'),
        line(
          'mine',
          await countOfLeads({ state: 'inContact', ownerId: actor.staffId }),
          `enquiries?state=inContact&ownerId=${actor.staffId}`,
        ),
      ];
  return [
    ...handled,
    line('mail', await countOfLeads({ hasFailedMail: true }), 'enquiries?hasFailedMail=on', true),
    line('webhooks', failedWebhooks, 'enquiries/webhooks?onlyFailing=on', true),
  ];
};
