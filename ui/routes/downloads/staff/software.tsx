import type { ReactNode } from 'react';
import { SoftwareScreen } from '~/ui/features/downloads/staff/software-screen';
import { changeSoftware, loadSoftware, type SoftwarePage } from '~/ui/features/downloads/staff/software.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/software';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<SoftwarePage> {
  return loadSoftware(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer | Response> {
  return changeSoftware(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function SoftwareRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <SoftwareScreen {...loaderData} />;
}
