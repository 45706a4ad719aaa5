import type { ReactNode } from 'react';
import { PaperScreen } from '~/ui/features/documents/staff/paper-screen';
import { settlePaper, loadPaper, type PaperPage } from '~/ui/features/documents/staff/paper.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/paper';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<PaperPage> {
  return loadPaper(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return settlePaper(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function PaperRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <PaperScreen {...loaderData} />;
}
