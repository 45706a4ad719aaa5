import { index, prefix, route } from '@react-router/dev/routes';
import { INVITATION_SEGMENTS, USER_ADMIN_SEGMENT } from '../../../domain/directory/segments';
import type { AreaRoutes } from '../area-routes';

export const directoryRoutes: AreaRoutes = {
  inPortal: [
    index('routes/directory/dashboard.tsx'),
    route(USER_ADMIN_SEGMENT, 'routes/directory/users.tsx'),
    ...prefix(USER_ADMIN_SEGMENT, [
      route('organizations', 'routes/directory/organizations.tsx'),
      route('audit', 'routes/directory/audit.tsx'),
      route('audit/download', 'routes/directory/audit-download.ts'),
      route(':id', 'routes/directory/user.tsx'),
    ]),
  ],
  inEditor: prefix('machines', [
    route('customers', 'routes/directory/staff/customers.tsx'),
    route('customers/export', 'routes/directory/staff/customers-export.ts'),
    route('customers/:id', 'routes/directory/staff/customer.tsx'),
  ]),
  inShell: [route(`:locale/${INVITATION_SEGMENTS.join('/')}`, 'routes/directory/invitation.tsx')],
};
