import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { requireUser } from '~/ui/features/identity/access.server';
import { PortalFrame, type PortalView } from '~/ui/features/identity/portal/portal-frame';
import { sectionsFor } from '~/ui/features/identity/portal/portal-navigation';
import { portalAddress } from '~/ui/features/identity/sign-in.server';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { AccessErrorScreen } from '~/ui/shell/access-problem';
import type { Route } from './+types/portal';

export const middleware: Route.MiddlewareFunction[] = [
  mainSiteOnly,
  async (args) => {
    await requireUser(args);
  },
];

export async function loader(args: Route.LoaderArgs): Promise<{ portal: PortalView }> {
  const { services, visit } = scopeOf(args.context);
  const user = await requireUser(args);
  const sections = sectionsFor(user, services);
  return {
    portal: {
      user: { id: user.id, fullName: user.fullName },
      sections: sections.map(({ name, segments }) => ({ name, to: portalAddress(visit, ...segments) })),
      applications: services.roleNames.applications.map(({ id, onPremisesRole }) => ({
        id,
        hasUserTypes: onPremisesRole !== undefined,
      })),
      logout: portalAddress(visit, 'logout'),
      silentTimeoutMs: services.signInSettings.silentTimeoutMs,
    },
  };
}

export default function Portal({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <PortalFrame portal={loaderData.portal}>
      <Outlet />
    </PortalFrame>
  );
}

export function ErrorBoundary({ error, loaderData }: Route.ErrorBoundaryProps): ReactNode {
  const screen = <AccessErrorScreen error={error} />;
  return loaderData?.portal ? <PortalFrame portal={loaderData.portal}>{screen}</PortalFrame> : screen;
}
