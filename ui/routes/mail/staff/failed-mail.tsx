import type { ReactNode } from 'react';
import { FailedMailScreen } from '~/ui/features/mail/staff/failed-mail-screen';
import { loadFailedMail, resendFailedMail, type FailedMailPage } from '~/ui/features/mail/staff/failed-mail.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/failed-mail';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-staff')];

export async function loader(args: Route.LoaderArgs): Promise<FailedMailPage> {
  return loadFailedMail(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return resendFailedMail(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function FailedMailRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <FailedMailScreen {...loaderData} />;
}
