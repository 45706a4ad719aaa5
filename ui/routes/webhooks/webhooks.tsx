import type { ReactNode } from 'react';
import { WebhooksScreen } from '~/ui/features/webhooks/webhooks-screen';
import { loadWebhooks, resendWebhook, type WebhooksPage } from '~/ui/features/webhooks/webhooks.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/webhooks';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-leads')];

export async function loader(args: Route.LoaderArgs): Promise<WebhooksPage> {
  return loadWebhooks(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return resendWebhook(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function WebhooksRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <WebhooksScreen {...loaderData} />;
}
