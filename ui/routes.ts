import { layout, route, type RouteConfig } from '@react-router/dev/routes';
import { PORTAL_SEGMENT } from '../domain/routing/areas';
import { catalogueRoutes } from './routes/catalogue/routes';
import { directoryRoutes } from './routes/directory/routes';
import { downloadsRoutes } from './routes/downloads/routes';
import { editorRoutes } from './routes/editor/routes';
import { enquiriesRoutes } from './routes/enquiries/routes';
import { identityRoutes } from './routes/identity/routes';
import { newsroomRoutes } from './routes/newsroom/routes';
import { portalRoutes } from './routes/portal/routes';
import { searchRoutes } from './routes/search/routes';
import { siteRoutes } from './routes/site/routes';
import { styleGuideRoutes } from './routes/style-guide/routes';
import { translationRoutes } from './routes/translation/routes';

const areas = [
  catalogueRoutes,
  searchRoutes,
  newsroomRoutes,
  enquiriesRoutes,
  identityRoutes,
  directoryRoutes,
  portalRoutes,
  downloadsRoutes,
  editorRoutes,
  translationRoutes,
  styleGuideRoutes,
  siteRoutes,
];

export default [
  layout('routes/site/shell.tsx', { id: 'shell' }, [
    layout('routes/site/page-errors.tsx', [
      route(
        `:locale/${PORTAL_SEGMENT}`,
        'routes/identity/portal.tsx',
        { id: 'portal' },
        areas.flatMap((area) => area.inPortal ?? []),
      ),
      ...areas.flatMap((area) => area.inShell ?? []),
    ]),
  ]),
  ...areas.flatMap((area) => area.bare ?? []),
] satisfies RouteConfig;
