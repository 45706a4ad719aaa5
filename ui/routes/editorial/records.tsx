import type { ReactNode } from 'react';
import { RecordsScreen } from '~/ui/features/editorial/records/records-screen';
import { loadRecords, type RecordsPage } from '~/ui/features/editorial/records/records.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/records';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('publish')];

export async function loader(args: Route.LoaderArgs): Promise<RecordsPage> {
  return loadRecords(args, args.params.collection);
}

export default function SiteRecords({ loaderData }: Route.ComponentProps): ReactNode {
  return <RecordsScreen {...loaderData} />;
}
