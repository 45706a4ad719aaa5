import { prefix, route } from '@react-router/dev/routes';
import { INVENTORY_SEGMENT, LABEL_SEGMENT, TABLE_SEGMENT } from '../../../domain/machines/segments';
import type { AreaRoutes } from '../area-routes';

export const machinesRoutes: AreaRoutes = {
  inPortal: [
    route(INVENTORY_SEGMENT, 'routes/machines/inventory-cards.tsx'),
    ...prefix(INVENTORY_SEGMENT, [
      route(TABLE_SEGMENT, 'routes/machines/inventory-table.tsx'),
      route(':code', 'routes/machines/machine.tsx'),
      route(`:code/${LABEL_SEGMENT}`, 'routes/machines/label.tsx'),
    ]),
  ],
  inEditor: [
    route('machines', 'routes/machines/staff/machines.tsx'),
    ...prefix('machines', [
      route('export', 'routes/machines/staff/export.ts'),
      route('places', 'routes/machines/staff/places.ts'),
      route('labels', 'routes/machines/staff/labels.tsx'),
    ]),
  ],
};
