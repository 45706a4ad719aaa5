import type { ReactNode } from 'react';
import { ContentScreen } from '~/ui/features/content/content-screen';
import { loadPage, submitToPage, type LoadedPage } from '~/ui/features/content/load-page.server';
import type { Route } from './+types/content-page';

export async function loader(args: Route.LoaderArgs): Promise<LoadedPage> {
  return loadPage(args);
}

export async function action(args: Route.ActionArgs): Promise<unknown> {
  return submitToPage(args);
}

export default function ContentPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <ContentScreen page={loaderData} />;
}
