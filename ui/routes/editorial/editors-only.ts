import { requireEditor } from '~/ui/staff/access.server';
import type { Route } from './+types/editors-only';

export const middleware: Route.MiddlewareFunction[] = [requireEditor];
