import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { pageCheck } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { isPublic } from '~/ui/shell/script/links';
import { Shell } from '~/ui/shell/shell';
import { prepareShell } from '~/ui/shell/shell-data.server';
import type { Route } from './+types/shell';

// An unprefixed path such as /api/products also fits a route that starts with :locale.
const hasRealLocale = pageCheck(
  ({ locale }, context) => locale === undefined || locale === scopeOf(context).visit.locale.urlCode,
);

export const middleware: Route.MiddlewareFunction[] = [prepareShell, hasRealLocale];

/** An application's redirect may lead to a public page, which is a document of its own. */
export const clientMiddleware: Route.ClientMiddlewareFunction[] = [
  async ({ url }) => {
    if (!isPublic(url)) return;
    location.assign(url);
    await new Promise(() => undefined);
  },
];

export default function ShellRoute(): ReactNode {
  return (
    <Shell>
      <Outlet />
    </Shell>
  );
}
