import type { ReactNode } from 'react';
import { PersonScreen } from '~/ui/features/privacy/person-screen';
import { erasePersonAsked } from '~/ui/features/privacy/person.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/person';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-personal-data')];

/** Without a loader, going here within the application would not ask the guard. */
export function loader(): null {
  return null;
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return erasePersonAsked(args);
}

export { sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function Person(): ReactNode {
  return <PersonScreen />;
}
