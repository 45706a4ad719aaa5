import { prefix, route } from '@react-router/dev/routes';
import { SIGN_IN_SEGMENT } from '../../../domain/sites/addresses/areas';
import { PLACEHOLDERS } from '../../http/named-segments';
import type { AreaRoutes } from '../area-routes';

export const identityRoutes: AreaRoutes = {
  inShell: [
    route('callback', 'routes/identity/callback.tsx'),
    route(':locale/callback', 'routes/identity/callback.tsx', { id: 'localized-callback' }),
    // Outside the customer area's frame, so that signing out never asks anyone to sign in.
    route(`:locale/${PLACEHOLDERS.portal}/logout`, 'routes/identity/logout.tsx'),
    ...prefix(`:locale/${SIGN_IN_SEGMENT}`, [
      route('login/:id', 'routes/identity/login.tsx'),
      route('forgotten', 'routes/identity/forgotten-password.tsx'),
      route('reset/:token', 'routes/identity/reset-password.tsx'),
      route('password', 'routes/identity/change-password.tsx'),
      route('authenticator', 'routes/identity/authenticator.tsx'),
      route('email/:token', 'routes/identity/confirm-email.tsx'),
      route('deleted', 'routes/identity/account-deleted.tsx'),
    ]),
  ],
  inPortal: [route('account', 'routes/identity/account.tsx'), route('*', 'routes/identity/unknown-page.tsx')],
  bare: [
    route('blank-callback', 'routes/identity/blank-callback.ts'),
    route('api/session', 'routes/identity/session.ts'),
    route('api/session/silent', 'routes/identity/silent-sign-in.ts'),
  ],
};
