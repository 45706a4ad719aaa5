import { route } from '@react-router/dev/routes';
import type { AreaRoutes } from '../area-routes';

export const translationRoutes: AreaRoutes = {
  bare: [route('api/translation/:step/:pageId', 'routes/translation/api.ts')],
};
