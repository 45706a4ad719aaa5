import { RESULTS_PER_PAGE } from '~/domain/search/search';
import { answerSearch, onlyPost } from '~/ui/features/search/search-api.server';
import type { Route } from './+types/search-api';

export const loader = onlyPost;

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  return answerSearch(request, context, RESULTS_PER_PAGE);
}
