import { createGraphqlTickets } from '~/adapters/graphql/information/tickets/graphql-tickets';
import { createSqlHandoverLog } from '~/adapters/sql/tickets/sql-handover-log';
import { createSqlTickets } from '~/adapters/sql/tickets/sql-tickets';
import { createSqlUploadRegister } from '~/adapters/sql/tickets/sql-uploads';
import { detectFileKind } from '~/adapters/storage/detect-file-kind';
import type { HandoverLog, TicketHandover } from '~/domain/directory/ticket-handover';
import { MINUTE } from '~/domain/shared/clock';
import { createAnnouncements } from '~/domain/tickets/announcements';
import { createMessages, type Messages } from '~/domain/tickets/messages';
import { createTicketDesk, type TicketDesk } from '~/domain/tickets/ticket-desk';
import { createTicketMails, type TicketMails } from '~/domain/tickets/ticket-mails';
import { createTicketQueries, type TicketQueries } from '~/domain/tickets/ticket-queries';
import type { TicketStore } from '~/domain/tickets/ticket-store';
import { createUploads, type UploadRules, type Uploads } from '~/domain/tickets/uploads';
import { seedDemoTickets } from '../demo-tickets';
import { uploadEndpoints } from '../http/upload-endpoints';
import { from, type Area } from '../wiring';
import { embeddedStore, transactionsOver } from './embedded-stores';
import { announcingTickets } from './webhooks';

export interface TicketsDependencies {
  ticketStore: TicketStore;
  ticketHandover: TicketHandover;
  handoverLog: HandoverLog;
  ticketQueries: TicketQueries;
  ticketMails: TicketMails;
  ticketDesk: TicketDesk;
  uploadRules: UploadRules;
  uploads: Uploads;
  messages: Messages;
}

declare module '../dependencies' {
  interface Dependencies extends TicketsDependencies {}
}

const EXPIRY_CHECK_MS = 15 * MINUTE;

export const ticketsArea: Area<TicketsDependencies> = {
  provides: {
    ticketStore: from(['ticketingService', 'database'], ({ ticketingService, database }) =>
      ticketingService ? createGraphqlTickets(ticketingService) : embeddedStore(database, createSqlTickets),
    ),
    ticketHandover: from(['ticketStore'], ({ ticketStore }) => ticketStore),
    handoverLog: from(['database'], ({ database }) => createSqlHandoverLog(database)),
    ticketQueries: from(['ticketStore', 'handoverLog', 'clock'], createTicketQueries),
    ticketMails: from(['addressBook', 'sites', 'texts', 'settings'], ({ settings, ...ports }) => {
      const { email, language } = settings.portal.inbox;
      return createTicketMails(ports, {
        ...settings.portal,
        timeZone: settings.company.timeZone,
        inbox: email ? { email, language } : undefined,
      });
    }),
    messages: from(['uploads', 'signer', 'clock', 'ids'], createMessages),
    ticketDesk: from(
      [
        'database',
        'webhooks',
        'ticketStore',
        'ticketQueries',
        'ticketMails',
        'inventory',
        'uploads',
        'outbox',
        'rateLimits',
        'transactions',
        'ticketFollower',
        'messages',
        'clock',
      ],
      ({ database, ...ports }) =>
        createTicketDesk({
          ...ports,
          ticketStore: announcingTickets(ports.ticketStore, ports.webhooks),
          announcements: createAnnouncements(ports),
          transactions: transactionsOver(database, ports.ticketStore),
        }),
    ),
    uploadRules: from(['settings'], ({ settings: { portal } }) => ({
      largestBytes: portal.uploads.megabytes * 2 ** 20,
      mimeTypes: portal.uploads.types,
    })),
    uploads: from(['database', 'fileStore', 'rateLimits', 'clock', 'ids', 'uploadRules'], (ports) =>
      createUploads(
        { ...ports, detectFileKind, uploadRegister: createSqlUploadRegister(ports.database) },
        ports.uploadRules,
      ),
    ),
  },
  endpoints: from(['uploads', 'uploadRules'], (ports) => [uploadEndpoints(ports)]),
  jobs: from(['uploads'], ({ uploads }) => [
    { name: 'unattached uploads', everyMs: EXPIRY_CHECK_MS, run: () => uploads.removeExpired() },
  ]),
  startTasks: from(
    ['settings', 'ticketingService', 'ticketStore', 'machineStore', 'addressBook', 'uploads', 'database', 'clock'],
    ({ settings, ticketingService, database, ...ports }) =>
      settings.isDemo && !ticketingService
        ? [() => seedDemoTickets({ ...ports, transactions: transactionsOver(database, ports.ticketStore) })]
        : [],
  ),
};
