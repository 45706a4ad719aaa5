import type { ReactNode } from 'react';
import { TextsScreen } from '~/ui/features/editorial/records/texts-screen';
import { changeText, loadTexts, type TextsPage } from '~/ui/features/editorial/records/texts.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/texts';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-forms')];

export async function loader(args: Route.LoaderArgs): Promise<TextsPage> {
  return loadTexts(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return changeText(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function InterfaceTexts({ loaderData }: Route.ComponentProps): ReactNode {
  return <TextsScreen {...loaderData} />;
}
