import type { ReactNode } from 'react';
import { BulletinsScreen } from '~/ui/features/upkeep/staff/bulletins-screen';
import { actOnBulletin, loadBulletins, type BulletinsPage } from '~/ui/features/upkeep/staff/bulletins.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/bulletins';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<BulletinsPage> {
  return loadBulletins(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return actOnBulletin(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function BulletinsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <BulletinsScreen {...loaderData} />;
}
