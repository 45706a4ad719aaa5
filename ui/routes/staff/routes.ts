import { prefix, route } from '@react-router/dev/routes';
import { EDITOR_SEGMENT, SIGN_IN_SEGMENT } from '../../../domain/sites/addresses/areas';
import type { AreaRoutes } from '../area-routes';

export const staffRoutes: AreaRoutes = {
  inEditor: [
    route('start', 'routes/staff/start.tsx'),
    route('staff', 'routes/staff/members.tsx'),
    route('audit', 'routes/staff/audit-log.tsx'),
    route('audit/export', 'routes/staff/audit-export.ts'),
  ],
  bare: prefix(`:locale/${EDITOR_SEGMENT}`, [
    route(SIGN_IN_SEGMENT, 'routes/staff/sign-in.tsx'),
    route('invitation', 'routes/staff/invitation.tsx'),
  ]),
};
