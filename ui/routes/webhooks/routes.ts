import { route } from '@react-router/dev/routes';
import type { AreaRoutes } from '../area-routes';

export const webhooksRoutes: AreaRoutes = {
  inEditor: [route('enquiries/webhooks', 'routes/webhooks/webhooks.tsx')],
};
