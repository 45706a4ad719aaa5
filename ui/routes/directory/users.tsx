import type { ReactNode } from 'react';
import { inviteUser } from '~/ui/features/directory/users/invite.server';
import { UsersScreen } from '~/ui/features/directory/users/users-screen';
import { loadUsers, type UsersData } from '~/ui/features/directory/users/users.server';
import type { Answer } from '~/ui/kit/reply';
import type { Route } from './+types/users';

export async function loader(args: Route.LoaderArgs): Promise<UsersData> {
  return loadUsers(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return inviteUser(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function UsersPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <UsersScreen {...loaderData} />;
}
