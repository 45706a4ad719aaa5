import { uploadSoftware } from '~/ui/features/downloads/staff/software.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/software-upload';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export { refuseReading as loader } from '~/ui/staff/access.server';

export async function action(args: Route.ActionArgs): Promise<Response> {
  return uploadSoftware(args);
}
