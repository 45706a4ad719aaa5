import type { ReactNode } from 'react';
import { DocumentsScreen } from '~/ui/features/documents/staff/documents-screen';
import { actOnDocuments, loadDocuments, type DocumentsPage } from '~/ui/features/documents/staff/documents.server';
import type { Answer } from '~/ui/kit/reply';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/documents';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('manage-machines')];

export async function loader(args: Route.LoaderArgs): Promise<DocumentsPage> {
  return loadDocuments(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return actOnDocuments(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function DocumentsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <DocumentsScreen {...loaderData} />;
}
