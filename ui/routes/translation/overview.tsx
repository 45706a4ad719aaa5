import type { ReactNode } from 'react';
import { OverviewScreen } from '~/ui/features/translation/overview-screen';
import { changeRounds, loadOverview, type Overview } from '~/ui/features/translation/overview.server';
import { permittedOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/overview';

export const middleware: Route.MiddlewareFunction[] = [permittedOnly('translate')];

export async function loader(args: Route.LoaderArgs): Promise<Overview> {
  return loadOverview(args);
}

export async function action(args: Route.ActionArgs): Promise<null> {
  await changeRounds(args);
  return null;
}

export default function Translations({ loaderData }: Route.ComponentProps): ReactNode {
  return <OverviewScreen overview={loaderData} />;
}
