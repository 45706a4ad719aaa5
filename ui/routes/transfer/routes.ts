import { prefix, route } from '@react-router/dev/routes';
import type { AreaRoutes } from '../area-routes';

export const transferRoutes: AreaRoutes = {
  inEditor: [
    route('imports', 'routes/transfer/imports.tsx'),
    ...prefix('imports', [
      route('upload', 'routes/transfer/upload.ts'),
      route('export/:kind', 'routes/transfer/export.ts'),
      route(':id', 'routes/transfer/import.tsx'),
    ]),
  ],
};
