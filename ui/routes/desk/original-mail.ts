import { serveOriginal } from '~/ui/features/desk/mail/held-mail.server';
import type { Route } from './+types/original-mail';

export const middleware: Route.MiddlewareFunction[] = [(args) => serveOriginal(args, args.params.key)];

export { NoPage as default } from '~/ui/kit/no-page';
