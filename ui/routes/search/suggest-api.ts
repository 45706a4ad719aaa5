import { MOST_SUGGESTIONS } from '~/domain/search/search';
import { answerSearch, onlyPost } from '~/ui/features/search/search-api.server';
import type { Route } from './+types/suggest-api';

export const loader = onlyPost;

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  return answerSearch(request, context, MOST_SUGGESTIONS);
}
