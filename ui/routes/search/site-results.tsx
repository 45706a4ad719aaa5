import type { ReactNode } from 'react';
import { ContentScreen } from '~/ui/features/content/content-screen';
import { loadPage, submitToPage, type LoadedPage } from '~/ui/features/content/load-page.server';
import { isSearchAddress, loadResults, type ResultsAnswer } from '~/ui/features/search/load-results.server';
import { ResultsScreen } from '~/ui/features/search/results-screen';
import type { Route } from './+types/site-results';

/** The router cannot tell a site's slug from a parent page's, so this address may be an ordinary page. */
export async function loader(args: Route.LoaderArgs): Promise<ResultsAnswer | LoadedPage> {
  return isSearchAddress(args) ? loadResults(args) : loadPage(args);
}

export async function action(args: Route.ActionArgs): Promise<unknown> {
  return submitToPage(args);
}

export default function SiteResults({ loaderData }: Route.ComponentProps): ReactNode {
  return 'query' in loaderData ? <ResultsScreen page={loaderData} /> : <ContentScreen page={loaderData} />;
}
