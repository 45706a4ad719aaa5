import type { ReactNode } from 'react';
import type { OpenImport } from '~/domain/transfer/imports/import-desk';
import { ImportRunScreen } from '~/ui/features/transfer/import-run-screen';
import { changeImport, loadImportRun } from '~/ui/features/transfer/imports.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import { IMPORT_PERMISSIONS } from '~/ui/staff/sections';
import type { Route } from './+types/import';

export const middleware: Route.MiddlewareFunction[] = [staffOnly(...IMPORT_PERMISSIONS)];

export async function loader(args: Route.LoaderArgs): Promise<OpenImport> {
  return loadImportRun(args, args.params.id);
}

export async function action(args: Route.ActionArgs): Promise<Answer | Response> {
  return changeImport(args, args.params.id);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function ImportRunRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <ImportRunScreen {...loaderData} />;
}
