import type { ReactNode } from 'react';
import { BulletinScreen } from '~/ui/features/upkeep/staff/bulletin-screen';
import { actOnBulletin, loadBulletin, type BulletinPage } from '~/ui/features/upkeep/staff/bulletins.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/bulletin';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<BulletinPage> {
  return loadBulletin(args, args.params.id);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return actOnBulletin(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function BulletinRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <BulletinScreen {...loaderData} />;
}
