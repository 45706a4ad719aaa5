import { createSqlLeadMail } from '~/adapters/sql/enquiries/sql-lead-mail';
import { createSqlLeads } from '~/adapters/sql/enquiries/sql-leads';
import type { LeadStore } from '~/domain/enquiries/inbox/handling';
import { createLeadInbox } from '~/domain/enquiries/inbox/lead-inbox';
import type { LeadMail } from '~/domain/enquiries/inbox/lead-mail';
import { createListedLeads } from '~/domain/enquiries/inbox/listed-leads';
import { createSubscriberList } from '~/domain/enquiries/inbox/subscriber-list';
import type { Services } from '~/ui/http/services';
import { from, type Area } from '../wiring';
import { areEmbedded } from './embedded-stores';
import { takingTurns } from './taking-turns';

export interface EnquiriesInboxDependencies extends Pick<Services, 'leadInbox' | 'subscriberList'> {
  leadStore: LeadStore;
  leadMail: LeadMail;
}

declare module '../dependencies' {
  interface Dependencies extends EnquiriesInboxDependencies {}
}

export const enquiriesInboxArea: Area<EnquiriesInboxDependencies> = {
  provides: {
    leadStore: from(['database'], ({ database }) => createSqlLeads(database)),
    leadMail: from(['database'], ({ database }) => createSqlLeadMail(database)),
    leadInbox: from(
      ['database', 'enquiryStore', 'leadStore', 'leads', 'leadMail', 'staffStore', 'write', 'clock'],
      ({ database, enquiryStore, leadStore, write, ...ports }) =>
        createLeadInbox({
          ...ports,
          ...(areEmbedded(database, enquiryStore)
            ? { leadStore, leadFinder: leadStore }
            : { leadFinder: createListedLeads(ports.leads) }),
          write: takingTurns(write, database, 'leads'),
        }),
    ),
    subscriberList: from(['subscriberStore', 'subscriptions', 'leads', 'write'], createSubscriberList),
  },
};
