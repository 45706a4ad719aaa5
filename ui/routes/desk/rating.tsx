import type { ReactNode } from 'react';
import { RatingScreen } from '~/ui/features/desk/rating/rating-screen';
import { loadRating, submitRating } from '~/ui/features/desk/rating/rating.server';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import type { Route } from './+types/rating';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

export function loader(args: Route.LoaderArgs): ReturnType<typeof loadRating> {
  return loadRating(args, args.params.token, args.params.score);
}

export function action(args: Route.ActionArgs): ReturnType<typeof submitRating> {
  return submitRating(args, args.params.token);
}

export default function RatingRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <RatingScreen {...loaderData} isRated={actionData?.isRated ?? false} />;
}
