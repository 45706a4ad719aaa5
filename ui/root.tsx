import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import type { Route } from './+types/root';
import { finishResponse, receiveRequest } from './http/receive-request.server';
import { Document } from './shell/document';
import { ErrorScreen } from './shell/error-screen';

export const middleware: Route.MiddlewareFunction[] = [finishResponse, receiveRequest];

export function Layout({ children }: { readonly children: ReactNode }): ReactNode {
  return <Document>{children}</Document>;
}

export default function Root(): ReactNode {
  return <Outlet />;
}

/** This document has no menus to build a page around, so its links load a new one. */
export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <main data-unrouted="">
      <ErrorScreen error={error} withLogo />
    </main>
  );
}
