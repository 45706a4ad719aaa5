import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportRow } from '~/domain/desk/reports';
import { useFormat } from '~/ui/kit/use-format';
import type { Column } from './columns';

interface BarChartProps {
  readonly periods: readonly ReportRow[];
  readonly columns: readonly Column[];
  /** The end of the scale, where the figure has one. */
  readonly most?: number;
}

const HEIGHT = 100;
const GAP = 0.4;

/** The table beneath has the same figures, for those who cannot see it. */
export function BarChart({ periods, columns, most }: BarChartProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const top =
    most ?? Math.ceil(Math.max(1, ...periods.flatMap(({ figures }) => columns.map((column) => figures[column] ?? 0))));
  const step = columns.length * (1 + GAP);

  return (
    <figure className="bar-chart">
      <figcaption>
        {columns.map((column) => (
          <span key={column}>{t(`staff.desk.reports.columns.${column}`)}</span>
        ))}
      </figcaption>
      <div aria-hidden dir="ltr">
        <small className="muted">{format.number(top)}</small>
        <svg viewBox={`0 0 ${periods.length * step} ${HEIGHT}`} preserveAspectRatio="none">
          {columns.map((column, offset) => (
            <g key={column}>
              {periods.map(({ filter: { from }, figures: { [column]: value = 0 } }, index) => (
                <rect
                  key={from}
                  x={index * step + offset}
                  y={HEIGHT * (1 - value / top)}
                  width={1}
                  height={(HEIGHT * value) / top}
                >
                  <title>{`${format.date(from)}: ${format.number(value, 1)}`}</title>
                </rect>
              ))}
            </g>
          ))}
        </svg>
        <small className="bar-chart__days muted">
          {[periods[0]?.filter.from, periods.at(-1)?.filter.to].map(
            (day, index) => day && <span key={index}>{format.date(day)}</span>,
          )}
        </small>
      </div>
    </figure>
  );
}
