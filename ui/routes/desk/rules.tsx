import type { ReactNode } from 'react';
import { RulesScreen } from '~/ui/features/desk/rules/rules-screen';
import { loadRules, changeRules, type RulesData } from '~/ui/features/desk/rules/rules.server';
import type { Answer } from '~/ui/kit/reply';
import type { Route } from './+types/rules';

export async function loader(args: Route.LoaderArgs): Promise<RulesData> {
  return loadRules(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return changeRules(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function RulesPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <RulesScreen {...loaderData} />;
}
