import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from 'react-router';
import type { Report, ReportRow } from '~/domain/desk/reports';
import { REPORT_GROUPINGS } from '~/domain/desk/views';
import { Button, buttonClass } from '~/ui/kit/button';
import { SelectField, TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Link } from '~/ui/kit/link';
import { Table } from '~/ui/kit/table';
import { useFormat } from '~/ui/kit/use-format';
import { deskAddressesIn, type DeskAddresses } from '../addresses';
import { DeskFrame } from '../desk-frame';
import { BarChart } from './bar-chart';
import { COLUMN_NAMES, REPORT_COLUMNS, type Column } from './columns';
import type { ReportsData } from './reports.server';
import '~/ui/kit/filter-form.css';
import './reports.css';

export function ReportsScreen(page: ReportsData): ReactNode {
  const { t } = useTranslation();
  const { report, asked, teams, portalPath } = page;
  const { from, to, by, team } = report?.filter ?? asked;
  const groupings = REPORT_GROUPINGS.map((value) => ({ value, label: t(`staff.desk.reports.by.${value}`) }));

  return (
    <DeskFrame page={page}>
      <Form key={[from, to, by, team].join()} className="list-filters no-print" preventScrollReset>
        <TextField name="from" type="date" label={t('staff.desk.reports.from')} defaultValue={from} />
        <TextField name="to" type="date" label={t('staff.desk.reports.to')} defaultValue={to} />
        {teams.length > 0 && (
          <SelectField
            name="team"
            label={t('staff.desk.fields.team')}
            placeholder={t('tickets.statuses.all')}
            options={teams}
            defaultValue={team}
          />
        )}
        <SelectField name="by" label={t('staff.desk.reports.grouping')} options={groupings} defaultValue={by} />
        <Button type="submit" variant="secondary">
          {t('staff.desk.reports.show')}
        </Button>
      </Form>
      {report ? (
        <Figures report={report} addresses={deskAddressesIn(portalPath)} />
      ) : (
        <FlashMessage type="error">{t('staff.desk.errors.period')}</FlashMessage>
      )}
    </DeskFrame>
  );
}

function Figures({ report, addresses }: { readonly report: Report; readonly addresses: DeskAddresses }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { filter, total, periods, rows } = report;
  const heading = (column: Column): string => t(`staff.desk.reports.columns.${column}`);

  function figure({ filter: narrowing, figures }: ReportRow, column: Column): ReactNode {
    const value = figures[column];
    if (value === undefined) return '–';
    return (
      <Link to={addresses.queue({ ...narrowing, figure: REPORT_COLUMNS[column] })}>{format.number(value, 1)}</Link>
    );
  }

  function nameOf({ name, filter: { from, to } }: ReportRow): string {
    if (filter.by !== 'period') return name || t(`staff.desk.reports.none.${filter.by}`);
    return [...new Set([from, to])].map((day) => format.date(day)).join(' – ');
  }

  return (
    <>
      <dl className="report-totals">
        {COLUMN_NAMES.map((column) => (
          <div key={column}>
            <dt>{heading(column)}</dt>
            <dd>{figure(total, column)}</dd>
          </div>
        ))}
      </dl>
      <div className="report-charts">
        <BarChart periods={periods} columns={['opened', 'solved']} />
        <BarChart periods={periods} columns={['replyHours', 'solutionHours']} />
        <BarChart periods={periods} columns={['met']} most={100} />
        <BarChart periods={periods} columns={['rating']} most={5} />
      </div>
      <div className="desk-summary">
        <p className="small muted">{t('staff.desk.reports.method')}</p>
        <div className="cluster">
          {' '}
          {['xlsx', 'csv'].map((kind) => (
            <a
              key={kind}
              className={buttonClass({ variant: 'secondary', small: true }, 'no-print')}
              href={addresses.reports({ ...filter, format: kind })}
            >
              <Download size={16} />
              {kind.toUpperCase()}
            </a>
          ))}
        </div>
      </div>
      <Table label={t('staff.desk.reports.title')}>
        <thead>
          <tr>
            <th scope="col">{t(`staff.desk.reports.by.${filter.by}`)}</th>
            {COLUMN_NAMES.map((column) => (
              <th key={column} scope="col" className="numeric">
                {heading(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ figures }) => figures.opened + figures.solved > 0)
            .map((row) => (
              <tr key={JSON.stringify(row.filter)}>
                <th scope="row">{nameOf(row)}</th>
                {COLUMN_NAMES.map((column) => (
                  <td key={column} className="numeric">
                    {figure(row, column)}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </Table>
    </>
  );
}
