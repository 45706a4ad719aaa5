import { data } from 'react-router';
import type { Report } from '~/domain/desk/reports';
import { SPREADSHEET_TYPES } from '~/domain/transfer/spreadsheets/spreadsheets';
import { fileHeaders } from '~/ui/http/file-response';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { PRIVATE } from '~/ui/http/response-policy.server';
import type { Option } from '~/ui/kit/fields';
import type { WithStatus } from '~/ui/kit/reply';
import { deskPage, deskScopeOf, type DeskPage } from '../desk-scope.server';
import { COLUMN_NAMES } from './columns';

export interface ReportsData extends DeskPage {
  /** Absent if the days that were asked for make no period. */
  readonly report?: Report;
  readonly asked: Readonly<Record<string, string | undefined>>;
  readonly teams: readonly Option[];
}

export async function loadReports(args: PageArguments): Promise<WithStatus<ReportsData>> {
  const scope = await deskScopeOf(args);
  const { desk, user, t } = scope;
  const asked = Object.fromEntries(args.url.searchParams);
  const report = await desk.report(user, asked);
  const teams = (await desk.rules()).teams.map(({ id, name }) => ({ value: id, label: name }));
  const page = { ...(await deskPage(scope, t('staff.desk.reports.title'))), teams, asked };
  return report.ok ? data({ ...page, report: report.value }) : data(page, refusedWith(report.error));
}

/** Nothing unless the address asks for a `format`. */
export async function downloadReport(args: PageArguments): Promise<Response | undefined> {
  const format = (['csv', 'xlsx'] as const).find((known) => known === args.url.searchParams.get('format'));
  if (!format) return undefined;
  const { desk, services, user, t } = await deskScopeOf(args);
  const report = await desk.report(user, Object.fromEntries(args.url.searchParams));
  if (!report.ok) return undefined;

  const {
    filter: { by, from, to },
    rows,
    total,
  } = report.value;
  const header = [
    t(`staff.desk.reports.by.${by}`),
    t('staff.desk.reports.from'),
    t('staff.desk.reports.to'),
    ...COLUMN_NAMES.map((name) => t(`staff.desk.reports.columns.${name}`)),
  ];
  const lines = [...rows, { ...total, name: t('staff.desk.reports.total') }].map(({ name, filter, figures }) => [
    name || (by === 'period' ? filter.from : t(`staff.desk.reports.none.${by}`)),
    filter.from,
    filter.to,
    ...COLUMN_NAMES.map((column) => (figures[column] === undefined ? '' : Number(figures[column].toFixed(2)))),
  ]);
  const bytes = await services.spreadsheets.write(format, [
    { name: t('staff.desk.reports.title'), rows: [header, ...lines] },
  ]);
  return new Response(bytes, {
    headers: fileHeaders({
      fileName: `tickets-${from}-${to}.${format}`,
      mimeType: SPREADSHEET_TYPES[format],
      cacheControl: PRIVATE,
    }),
  });
}
