import { prefix, route } from '@react-router/dev/routes';
import {
  INVENTORY_SEGMENT,
  LABEL_SEGMENT,
  SCAN_SEGMENT,
  TABLE_SEGMENT,
} from '../../../domain/portal/machines/segments';
import {
  ATTACHMENTS_SEGMENT,
  LIST_SEGMENT,
  NEW_TICKET_SEGMENT,
  TICKETS_SEGMENT,
} from '../../../domain/portal/tickets/segments';
import type { AreaRoutes } from '../area-routes';

export const portalRoutes: AreaRoutes = {
  inPortal: [
    route(INVENTORY_SEGMENT, 'routes/portal/inventory-cards.tsx'),
    ...prefix(INVENTORY_SEGMENT, [
      route(TABLE_SEGMENT, 'routes/portal/inventory-table.tsx'),
      route(':code', 'routes/portal/machine.tsx'),
      route(`:code/${LABEL_SEGMENT}`, 'routes/portal/label.tsx'),
    ]),
    route(TICKETS_SEGMENT, 'routes/portal/tickets.ts'),
    ...prefix(TICKETS_SEGMENT, [
      route(LIST_SEGMENT, 'routes/portal/ticket-list.tsx'),
      route(NEW_TICKET_SEGMENT, 'routes/portal/new-ticket.tsx'),
      route(':id', 'routes/portal/ticket.tsx'),
      route(`:id/${ATTACHMENTS_SEGMENT}/:attachmentId`, 'routes/portal/attachment.ts'),
    ]),
  ],
  inShell: [
    route(`${SCAN_SEGMENT}/:code`, 'routes/portal/scan.tsx'),
    // Where the language picker leads.
    route(`:locale/${SCAN_SEGMENT}/:code`, 'routes/portal/scan.tsx', { id: 'localized-scan' }),
  ],
  bare: [route('api/tickets-proxy', 'routes/portal/tickets-proxy.ts')],
};
