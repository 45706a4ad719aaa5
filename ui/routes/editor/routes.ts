import { index, route } from '@react-router/dev/routes';
import { EDITOR_SEGMENT } from '../../../domain/routing/areas';
import type { AreaRoutes } from '../area-routes';
import { translationScreens } from '../translation/screens';

export const editorRoutes: AreaRoutes = {
  bare: [
    route(`:locale/${EDITOR_SEGMENT}`, 'routes/editor/area.tsx', [
      index('routes/editor/workspace.tsx'),
      route('publication/:pageId', 'routes/editor/publication.ts'),
      route('schedule', 'routes/editor/schedule.tsx'),
      ...translationScreens,
    ]),
    route('api/editor-area-autentication', 'routes/editor/authentication.ts'),
    route('api/draft-proxy', 'routes/editor/draft-proxy.ts'),
  ],
};
