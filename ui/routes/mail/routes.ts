import { route } from '@react-router/dev/routes';
import type { AreaRoutes } from '../area-routes';

export const mailRoutes: AreaRoutes = {
  inEditor: [route('failed-mail', 'routes/mail/staff/failed-mail.tsx')],
  bare: [route('demo/mail', 'routes/mail/mailbox.tsx'), route('demo/mail.json', 'routes/mail/mailbox-data.ts')],
};
