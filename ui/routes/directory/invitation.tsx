import type { ReactNode } from 'react';
import { InvitationScreen } from '~/ui/features/directory/invitation/invitation-screen';
import {
  acceptInvitation,
  loadInvitation,
  type InvitationData,
} from '~/ui/features/directory/invitation/invitation.server';
import type { FormAnswer } from '~/ui/features/identity/screens.server';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import type { WithStatus } from '~/ui/kit/reply';
import type { Route } from './+types/invitation';

export const middleware = [mainSiteOnly];

export async function loader(args: Route.LoaderArgs): Promise<WithStatus<InvitationData>> {
  return loadInvitation(args);
}

export async function action(args: Route.ActionArgs): Promise<FormAnswer> {
  return acceptInvitation(args);
}

export default function InvitationPage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <InvitationScreen {...loaderData} failure={actionData?.failure} />;
}
