import { route } from '@react-router/dev/routes';
import type { AreaRoutes } from '../area-routes';

export const upkeepRoutes: AreaRoutes = {
  inEditor: [
    route('bulletins', 'routes/upkeep/staff/bulletins.tsx'),
    route('bulletins/:id', 'routes/upkeep/staff/bulletin.tsx'),
    route('maintenance', 'routes/upkeep/staff/maintenance.tsx'),
  ],
};
