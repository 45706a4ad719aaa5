import type { ReactNode } from 'react';
import { EntranceScreen } from '~/ui/features/staff/entrance-screen';
import { enterAsAnother, enter, type Entrance } from '~/ui/features/staff/entrance.server';
import type { WithStatus } from '~/ui/kit/reply';
import { IN_EDITOR_AREA } from '~/ui/staff/access.server';
import type { Route } from './+types/sign-in';

export const middleware: Route.MiddlewareFunction[] = IN_EDITOR_AREA;

export async function loader(args: Route.LoaderArgs): Promise<WithStatus<Entrance>> {
  return enter(args);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  return enterAsAnother(args);
}

export default function SignIn({ loaderData }: Route.ComponentProps): ReactNode {
  return <EntranceScreen {...loaderData} />;
}
