import { deliverSoftware } from '~/ui/features/downloads/software/downloads.server';
import type { Route } from './+types/software-file';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { softwareId, version, fileName } = args.params;
  return deliverSoftware(args, { softwareId, version, fileName });
}
