import { index, layout, route } from '@react-router/dev/routes';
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
  ],
};
