import { layout, route } from '@react-router/dev/routes';
import type { AreaRoutes } from '../area-routes';

export const styleGuideRoutes: AreaRoutes = {
  bare: [
    layout('routes/style-guide/layout.tsx', [route('style-guide/*', 'routes/style-guide/chapter.tsx')]),
    route('style-guide/tools/email-links', 'routes/style-guide/email-links.tsx'),
  ],
};
