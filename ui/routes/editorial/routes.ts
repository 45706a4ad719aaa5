import { index, layout, prefix, route } from '@react-router/dev/routes';
import { EDITOR_SEGMENT } from '../../../domain/sites/addresses/areas';
import type { AreaRoutes } from '../area-routes';
import { translationScreens } from '../translation/screens';

export const editorialRoutes: AreaRoutes = {
  inEditor: [
    index('routes/editorial/workspace.tsx'),
    layout('routes/editorial/editors-only.ts', [
      route('publication/:pageId', 'routes/editorial/publication.ts'),
      route('schedule', 'routes/editorial/schedule.tsx'),
      ...translationScreens,
    ]),
  ],
  bare: [
    route('api/editor-area-autentication', 'routes/editorial/authentication.ts'),
    route('api/draft-proxy', 'routes/editorial/draft-proxy.ts'),
    ...prefix(`:locale/${EDITOR_SEGMENT}/api`, [
      route('media', 'routes/editorial/api/media-search.ts'),
      route('media/upload', 'routes/editorial/api/media-upload.ts'),
    ]),
  ],
};
