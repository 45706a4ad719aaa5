import type { ReactNode } from 'react';
import { isRouteErrorResponse, Outlet } from 'react-router';
import type { Actor } from '~/domain/access/actor';
import { UnlockScreen } from '~/ui/features/editorial/unlock-screen';
import { unlockOrLock } from '~/ui/features/editorial/unlock.server';
import { portalAddress } from '~/ui/features/identity/sign-in.server';
import { scopeOf } from '~/ui/http/request.server';
import { ErrorScreen } from '~/ui/shell/error-screen';
import { IN_EDITOR_AREA, leadToSignIn, markStaff, requireEditor } from '~/ui/staff/access.server';
import { EditorFrame } from '~/ui/staff/editor-frame';
import type { Route } from './+types/area';

export const middleware: Route.MiddlewareFunction[] = [
  ...IN_EDITOR_AREA,
  markStaff,
  leadToSignIn,
  (args) => {
    const { visit, visitor } = scopeOf(args.context);
    // The root is the door: it shows the ways in and takes the password.
    if (visit.segments.length > 1 && !visitor.staff) requireEditor(args);
  },
];

export function loader({
  context,
}: Route.LoaderArgs): { readonly actor: Actor; readonly signOutAddress: string } | null {
  const { visit, visitor, actor } = scopeOf(context);
  return visitor.staff || visitor.isEditor ? { actor, signOutAddress: portalAddress(visit, 'logout') } : null;
}

export async function action(args: Route.ActionArgs): ReturnType<typeof unlockOrLock> {
  return unlockOrLock(args);
}

export default function EditorArea({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  if (!loaderData) return <UnlockScreen failure={actionData} />;
  return (
    <EditorFrame {...loaderData}>
      <Outlet />
    </EditorFrame>
  );
}

export function ErrorBoundary({ error, loaderData }: Route.ErrorBoundaryProps): ReactNode {
  if (isRouteErrorResponse(error) && error.status === 401) return <UnlockScreen />;
  const screen = <ErrorScreen error={error} withLogo={!loaderData} />;
  return loaderData ? <EditorFrame {...loaderData}>{screen}</EditorFrame> : <main>{screen}</main>;
}
