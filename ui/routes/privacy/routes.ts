import { route } from '@react-router/dev/routes';
import type { AreaRoutes } from '../area-routes';

export const privacyRoutes: AreaRoutes = {
  inEditor: [
    route('enquiries/personal-data', 'routes/privacy/person.tsx'),
    route('enquiries/personal-data/export', 'routes/privacy/person-export.ts'),
  ],
};
