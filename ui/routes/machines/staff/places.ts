import { suggestPlaces } from '~/ui/features/machines/staff/machines.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/places';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return suggestPlaces(args);
}
