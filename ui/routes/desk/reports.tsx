import type { ReactNode } from 'react';
import { ReportsScreen } from '~/ui/features/desk/reports/reports-screen';
import { downloadReport, loadReports, type ReportsData } from '~/ui/features/desk/reports/reports.server';
import type { WithStatus } from '~/ui/kit/reply';
import type { Route } from './+types/reports';

export const middleware: Route.MiddlewareFunction[] = [async (args, next) => (await downloadReport(args)) ?? next()];

export async function loader(args: Route.LoaderArgs): Promise<WithStatus<ReportsData>> {
  return loadReports(args);
}

export default function ReportsPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <ReportsScreen {...loaderData} />;
}
