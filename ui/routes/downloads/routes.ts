import { route } from '@react-router/dev/routes';
import { FILES_SEGMENT } from '../../../domain/downloads/segments';
import { PLACEHOLDERS } from '../../http/named-segments';
import type { AreaRoutes } from '../area-routes';

export const downloadsRoutes: AreaRoutes = {
  inPortal: [
    route(PLACEHOLDERS.downloads, 'routes/downloads/download-center.tsx'),
    route(
      `${PLACEHOLDERS.downloads}/${FILES_SEGMENT}/:softwareId/:version/:fileName`,
      'routes/downloads/software-file.ts',
    ),
  ],
  inEditor: [
    route('machines/downloads', 'routes/downloads/staff/software.tsx'),
    route('machines/downloads/upload', 'routes/downloads/staff/software-upload.ts'),
  ],
};
