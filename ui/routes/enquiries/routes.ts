import { prefix, route } from '@react-router/dev/routes';
import {
  ATTACHMENT_SEGMENT,
  DOWNLOAD_SEGMENT,
  FIELDS_SEGMENT,
  SEND_SEGMENT,
  SUBSCRIPTION_SEGMENT,
} from '../../../domain/enquiries/addresses';
import { ENQUIRY_SEGMENT } from '../../../domain/sites/addresses/areas';
import type { AreaRoutes } from '../area-routes';

const ON_EVERY_SITE = `:locale/:site?/${ENQUIRY_SEGMENT}`;

export const enquiriesRoutes: AreaRoutes = {
  inShell: prefix(ON_EVERY_SITE, [
    route(':form', 'routes/enquiries/form.tsx'),
    route(`${SUBSCRIPTION_SEGMENT}/:step`, 'routes/enquiries/subscription.tsx'),
  ]),
  inEditor: [
    route('enquiries', 'routes/enquiries/staff/inbox.tsx'),
    ...prefix('enquiries', [
      route('export', 'routes/enquiries/staff/inbox-export.ts'),
      route('subscribers', 'routes/enquiries/staff/subscribers.tsx'),
      route('subscribers/export', 'routes/enquiries/staff/subscribers-export.ts'),
      route(':id', 'routes/enquiries/staff/lead.tsx'),
      route(':id/file', 'routes/enquiries/staff/lead-file.ts'),
    ]),
  ],
  bare: prefix(ON_EVERY_SITE, [
    route(`:form/${SEND_SEGMENT}`, 'routes/enquiries/send.ts'),
    route(`:form/${FIELDS_SEGMENT}`, 'routes/enquiries/fields.ts'),
    route(ATTACHMENT_SEGMENT, 'routes/enquiries/attachment.ts'),
    route(DOWNLOAD_SEGMENT, 'routes/enquiries/download.ts'),
  ]),
};
