import type { ReactNode } from 'react';
import { submitToPage } from '~/ui/features/content/load-page.server';
import { loadReleases, type ReleasesPage } from '~/ui/features/newsroom/load-releases.server';
import { ReleasesScreen } from '~/ui/features/newsroom/releases-screen';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import type { Route } from './+types/releases';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

export async function loader(args: Route.LoaderArgs): Promise<ReleasesPage> {
  return loadReleases(args);
}

export async function action(args: Route.ActionArgs): Promise<unknown> {
  return submitToPage(args);
}

export default function Releases({ loaderData }: Route.ComponentProps): ReactNode {
  return <ReleasesScreen page={loaderData} />;
}
