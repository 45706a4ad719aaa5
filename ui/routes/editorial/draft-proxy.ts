import { readJson } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf } from '~/ui/http/request.server';
import { requireEditor } from '~/ui/staff/access.server';
import type { Route } from './+types/draft-proxy';

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export { refuseReading as loader } from '~/ui/staff/access.server';

export async function action({ context, request }: Route.ActionArgs): Promise<Response> {
  const { services, visit } = scopeOf(context);
  const answer = await services.runDraftOperation(await readJson(request), visit);
  if (!answer.ok) return Response.json({ errors: [{ message: answer.error }] }, refusedWith('faulty'));
  return Response.json({ data: answer.value });
}
