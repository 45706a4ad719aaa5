import { answerAuthentication } from '~/ui/features/editor/unlock.server';
import type { Route } from './+types/authentication';

export { refuseReading as loader } from '~/ui/features/editor/access.server';

export async function action(args: Route.ActionArgs): Promise<Response> {
  return answerAuthentication(args);
}
