import type { ReactNode } from 'react';
import { HeldMailScreen } from '~/ui/features/desk/mail/held-mail-screen';
import { loadHeldMail, settleMail, type HeldMailData } from '~/ui/features/desk/mail/held-mail.server';
import type { Answer } from '~/ui/kit/reply';
import type { Route } from './+types/held-mail';

export async function loader(args: Route.LoaderArgs): Promise<HeldMailData> {
  return loadHeldMail(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return settleMail(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function HeldMailPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <HeldMailScreen {...loaderData} />;
}
