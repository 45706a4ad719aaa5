import type { ReactNode } from 'react';
import { data } from 'react-router';
import { applyCommand } from '~/ui/features/directory/user/command.server';
import { MissingUser, UserScreen } from '~/ui/features/directory/user/user-screen';
import { loadUser, type UserData } from '~/ui/features/directory/user/user.server';
import type { Answer, WithStatus } from '~/ui/kit/reply';
import type { Route } from './+types/user';

export async function loader(args: Route.LoaderArgs): Promise<WithStatus<UserData>> {
  const page = await loadUser(args, args.params.id);
  return data(page, { status: page.found ? 200 : 404 });
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return applyCommand(args, args.params.id);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function UserPage({ loaderData: { found, adminPath } }: Route.ComponentProps): ReactNode {
  return found ? (
    <UserScreen key={found.user.id} {...found} adminPath={adminPath} />
  ) : (
    <MissingUser adminPath={adminPath} />
  );
}
