import { layout, route, type RouteConfig } from '@react-router/dev/routes';
import { EDITOR_SEGMENT } from '../domain/sites/addresses/areas';
import { PLACEHOLDERS } from './http/named-segments';
import { catalogueRoutes } from './routes/catalogue/routes';
import { contentRoutes } from './routes/content/routes';
import { deskRoutes } from './routes/desk/routes';
import { directoryRoutes } from './routes/directory/routes';
import { documentsRoutes } from './routes/documents/routes';
import { downloadsRoutes } from './routes/downloads/routes';
import { editorialRoutes } from './routes/editorial/routes';
import { enquiriesRoutes } from './routes/enquiries/routes';
import { identityRoutes } from './routes/identity/routes';
import { locationsRoutes } from './routes/locations/routes';
import { machinesRoutes } from './routes/machines/routes';
import { mailRoutes } from './routes/mail/routes';
import { newsroomRoutes } from './routes/newsroom/routes';
import { partsRoutes } from './routes/parts/routes';
import { privacyRoutes } from './routes/privacy/routes';
import { searchRoutes } from './routes/search/routes';
import { staffRoutes } from './routes/staff/routes';
import { styleGuideRoutes } from './routes/style-guide/routes';
import { ticketsRoutes } from './routes/tickets/routes';
import { transferRoutes } from './routes/transfer/routes';
import { translationRoutes } from './routes/translation/routes';
import { upkeepRoutes } from './routes/upkeep/routes';
import { webhooksRoutes } from './routes/webhooks/routes';

const areas = [
  catalogueRoutes,
  searchRoutes,
  newsroomRoutes,
  privacyRoutes,
  webhooksRoutes,
  enquiriesRoutes,
  identityRoutes,
  directoryRoutes,
  machinesRoutes,
  ticketsRoutes,
  deskRoutes,
  documentsRoutes,
  partsRoutes,
  upkeepRoutes,
  downloadsRoutes,
  locationsRoutes,
  mailRoutes,
  staffRoutes,
  transferRoutes,
  editorialRoutes,
  translationRoutes,
  styleGuideRoutes,
  contentRoutes,
];

export default [
  layout('routes/shell.tsx', { id: 'shell' }, [
    layout('routes/page-errors.tsx', [
      route(
        `:locale/${PLACEHOLDERS.portal}`,
        'routes/identity/portal.tsx',
        { id: 'portal' },
        areas.flatMap((area) => area.inPortal ?? []),
      ),
      ...areas.flatMap((area) => area.inShell ?? []),
    ]),
  ]),
  route(
    `:locale/${EDITOR_SEGMENT}`,
    'routes/staff/area.tsx',
    areas.flatMap((area) => area.inEditor ?? []),
  ),
  ...areas.flatMap((area) => area.bare ?? []),
] satisfies RouteConfig;
