import type { ReactNode } from 'react';
import { submitToPage } from '~/ui/features/content/load-page.server';
import { loadStories, type StoriesPage } from '~/ui/features/newsroom/load-stories.server';
import { StoriesScreen } from '~/ui/features/newsroom/stories-screen';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import type { Route } from './+types/stories';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

export async function loader(args: Route.LoaderArgs): Promise<StoriesPage> {
  return loadStories(args);
}

export async function action(args: Route.ActionArgs): Promise<unknown> {
  return submitToPage(args);
}

export default function Stories({ loaderData }: Route.ComponentProps): ReactNode {
  return <StoriesScreen page={loaderData} />;
}
