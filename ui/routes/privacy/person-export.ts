import { personArchive } from '~/ui/features/privacy/person.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/person-export';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-personal-data')];

export async function action(args: Route.ActionArgs): Promise<Response> {
  return personArchive(args);
}

export { refuseReading as loader } from '~/ui/staff/access.server';
