import { prefix, route } from '@react-router/dev/routes';
import { INVENTORY_SEGMENT } from '../../../domain/machines/segments';
import { PARTS_SEGMENT } from '../../../domain/parts/basket';
import type { AreaRoutes } from '../area-routes';

export const partsRoutes: AreaRoutes = {
  inPortal: prefix(`${INVENTORY_SEGMENT}/:code`, [
    route(PARTS_SEGMENT, 'routes/parts/parts.tsx'),
    route(`${PARTS_SEGMENT}/:id`, 'routes/parts/drawing.ts'),
  ]),
  inEditor: [
    route('parts', 'routes/parts/staff/assemblies.tsx'),
    route('parts/:id', 'routes/parts/staff/assembly.tsx'),
    route('parts/:id/drawing', 'routes/parts/staff/drawing.ts'),
  ],
};
