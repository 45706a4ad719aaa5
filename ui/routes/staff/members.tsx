import type { ReactNode } from 'react';
import { MembersScreen } from '~/ui/features/staff/members-screen';
import { changeMembers, loadMembers, type MembersPage } from '~/ui/features/staff/members.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/members';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-staff')];

export async function loader(args: Route.LoaderArgs): Promise<MembersPage> {
  return loadMembers(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return changeMembers(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function Members({ loaderData }: Route.ComponentProps): ReactNode {
  return <MembersScreen {...loaderData} />;
}
