import { answerPresence } from '~/ui/features/desk/case/case.server';
import type { Route } from './+types/presence';

export const middleware: Route.MiddlewareFunction[] = [(args) => answerPresence(args, args.params.id)];

export { NoPage as default } from '~/ui/kit/no-page';
