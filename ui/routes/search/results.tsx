import type { ReactNode } from 'react';
import { loadResults, type ResultsAnswer } from '~/ui/features/search/load-results.server';
import { ResultsScreen } from '~/ui/features/search/results-screen';
import type { Route } from './+types/results';

export async function loader(args: Route.LoaderArgs): Promise<ResultsAnswer> {
  return loadResults(args);
}

export default function Results({ loaderData }: Route.ComponentProps): ReactNode {
  return <ResultsScreen page={loaderData} />;
}
