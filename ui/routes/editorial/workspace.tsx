import type { ReactNode } from 'react';
import { redirect } from 'react-router';
import { loadWorkspace, type Workspace } from '~/ui/features/editorial/workspace/load-workspace.server';
import { WorkspaceScreen } from '~/ui/features/editorial/workspace/workspace-screen';
import { scopeOf } from '~/ui/http/request.server';
import { editorAddress, startAddressOf } from '~/ui/staff/access.server';
import type { Route } from './+types/workspace';

export async function loader(args: Route.LoaderArgs): Promise<Workspace | null> {
  const { visit, visitor } = scopeOf(args.context);
  if (visitor.isEditor) return loadWorkspace(args);
  // It shares its address with the ways in, so the area's lock does not cover it.
  const start = visitor.staff && startAddressOf(visit, visitor.staff);
  if (start && start !== editorAddress(visit)) throw redirect(start);
  return null;
}

export default function WorkspaceRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData && <WorkspaceScreen workspace={loaderData} />;
}
