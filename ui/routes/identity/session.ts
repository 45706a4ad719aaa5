import type { SessionState } from '~/ui/features/identity/keep-session';
import { scopeOf } from '~/ui/http/request.server';
import type { Route } from './+types/session';

/** Asking renews the tokens when they are due. */
export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  const user = await scopeOf(context).visitor.user();
  return Response.json({ userId: user?.id ?? null } satisfies SessionState);
}
