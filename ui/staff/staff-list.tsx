import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { ListQuery } from '~/domain/shared/list-query';
import type { Paged } from '~/domain/shared/paging';
import { Link } from '~/ui/kit/link';
import { Pagination } from '~/ui/kit/pagination';
import { EmptyState } from '~/ui/kit/status';
import { Table } from '~/ui/kit/table';
import { useFormat } from '~/ui/kit/use-format';
import './staff-list.css';

export interface Column<Row> {
  readonly label: string;
  readonly cell: (row: Row) => ReactNode;
  /** The `sort` that its heading asks for. */
  readonly sort?: string;
  readonly isNumeric?: boolean;
}

type Order = Pick<ListQuery<string>, 'sort' | 'isDescending'>;

interface StaffListProps<Row> {
  readonly label: string;
  readonly list: Paged<Row>;
  /** The first names the row. */
  readonly columns: readonly Column<Row>[];
  readonly idOf: (row: Row) => string;
  readonly order?: Order;
  /** What to say when there are no rows. */
  readonly empty: string;
  /** Gives each row a tick box, and draws what can be done with the ticked ones. */
  readonly bulk?: { readonly nameOf: (row: Row) => string; readonly actions: (rows: readonly Row[]) => ReactNode };
}

/** One page of a list that the server searches, sorts and pages. Put a `FilterForm` above it. */
export function StaffList<Row>({ label, list, columns, idOf, order, empty, bulk }: StaffListProps<Row>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [tickedIds, setTickedIds] = useState<readonly string[]>([]);
  const { items, total, page, pageCount } = list;
  const ticked = items.filter((row) => tickedIds.includes(idOf(row)));
  if (total === 0) return <EmptyState title={empty} />;

  const tickBox = (name: string, rows: readonly Row[]): ReactNode => (
    <input
      type="checkbox"
      aria-label={name}
      checked={rows.every((row) => ticked.includes(row))}
      onChange={({ target }) =>
        setTickedIds([...ticked.filter((row) => !rows.includes(row)), ...(target.checked ? rows : [])].map(idOf))
      }
    />
  );

  return (
    <div className="staff-list">
      <div className="staff-list__bar cluster">
        <p role="status" className="muted">
          {ticked.length > 0
            ? t('staff.frame.ticked', { number: ticked.length })
            : t('staff.frame.rows', { count: total, number: format.number(total) })}
        </p>
        {ticked.length > 0 && bulk?.actions(ticked)}
      </div>
      <Table label={label} stacked>
        <thead>
          <tr>
            {bulk && <td className="staff-list__tick">{tickBox(t('staff.frame.tickAll'), items)}</td>}
            {columns.map((column) => (
              <Heading key={column.label} column={column} order={order} />
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((row) => (
            <tr key={idOf(row)}>
              {bulk && (
                <td className="staff-list__tick">
                  {tickBox(t('staff.frame.tick', { name: bulk.nameOf(row) }), [row])}
                </td>
              )}
              {columns.map(({ label: name, cell, isNumeric }, index) =>
                index === 0 ? (
                  <th key={name} scope="row">
                    {cell(row)}
                  </th>
                ) : (
                  <td key={name} data-label={name} className={isNumeric ? 'numeric' : undefined}>
                    {cell(row)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      <Pagination page={page} pageCount={pageCount} />
    </div>
  );
}

function Heading<Row>({
  column: { label, sort, isNumeric },
  order,
}: {
  readonly column: Column<Row>;
  readonly order?: Order;
}): ReactNode {
  const { pathname, search } = useLocation();
  const direction = order && order.sort === sort ? (order.isDescending ? 'descending' : 'ascending') : undefined;
  const query = new URLSearchParams(search);
  query.delete('page');
  query.set('sort', `${direction === 'ascending' ? '-' : ''}${sort}`);
  return (
    <th scope="col" aria-sort={direction} className={isNumeric ? 'numeric' : undefined}>
      {sort === undefined ? (
        label
      ) : (
        <Link to={`${pathname}?${query.toString()}`}>
          {label}
          {direction && (direction === 'ascending' ? <ArrowUp size={14} /> : <ArrowDown size={14} />)}
        </Link>
      )}
    </th>
  );
}
