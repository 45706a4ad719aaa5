import type { ReactNode } from 'react';
import { AuthorScreen } from '~/ui/features/newsroom/contact-screens';
import { loadAuthor, type AuthorPage } from '~/ui/features/newsroom/load-stories.server';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import type { Route } from './+types/author';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

export async function loader(args: Route.LoaderArgs): Promise<AuthorPage> {
  return loadAuthor(args);
}

export default function Author({ loaderData }: Route.ComponentProps): ReactNode {
  return <AuthorScreen page={loaderData} />;
}
