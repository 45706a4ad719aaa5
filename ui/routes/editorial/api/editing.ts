import { runOperation } from '~/ui/features/editorial/api/operations.server';
import { readJson } from '~/ui/http/form-data.server';
import { scopeOf } from '~/ui/http/request.server';
import { IN_EDITOR_AREA, staffOnly } from '~/ui/staff/access.server';
import { resultResponse } from '~/ui/staff/api.server';
import type { Route } from './+types/editing';

export const middleware: Route.MiddlewareFunction[] = [...IN_EDITOR_AREA, staffOnly('edit-content')];

export { refuseReading as loader } from '~/ui/staff/access.server';

export async function action({ context, request, params }: Route.ActionArgs): Promise<Response> {
  return resultResponse(await runOperation(params.operation, await readJson(request), scopeOf(context)));
}
