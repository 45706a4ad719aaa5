import type { ReactNode } from 'react';
import type { FormAnswer } from '~/ui/features/identity/screens.server';
import { EntranceScreen } from '~/ui/features/staff/entrance-screen';
import { acceptInvitation, loadInvitation, type Entrance } from '~/ui/features/staff/entrance.server';
import type { WithStatus } from '~/ui/kit/reply';
import { IN_EDITOR_AREA } from '~/ui/staff/access.server';
import type { Route } from './+types/invitation';

export const middleware: Route.MiddlewareFunction[] = IN_EDITOR_AREA;

export async function loader(args: Route.LoaderArgs): Promise<WithStatus<Entrance>> {
  return loadInvitation(args);
}

export async function action(args: Route.ActionArgs): Promise<FormAnswer> {
  return acceptInvitation(args);
}

export default function Invitation({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <EntranceScreen {...loaderData} failure={actionData?.failure} />;
}
