import { answerTranslationApi } from '~/ui/features/translation/api.server';
import type { Route } from './+types/api';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return answerTranslationApi(args, args.params);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  return answerTranslationApi(args, args.params);
}
