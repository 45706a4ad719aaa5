import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QueueRow } from '~/domain/desk/queue';
import { StatusBadge } from '~/ui/features/tickets/badges';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { Table } from '~/ui/kit/table';
import type { DeskAddresses } from '../addresses';
import { DueMark, PriorityMark } from '../marks';

interface QueueTableProps {
  readonly tickets: readonly QueueRow[];
  readonly chosen: readonly string[];
  readonly onChoose: (ids: readonly string[]) => void;
  readonly addresses: DeskAddresses;
}

export function QueueTable({ tickets, chosen, onChoose, addresses }: QueueTableProps): ReactNode {
  const { t } = useTranslation();
  const labels = {
    status: t('tickets.fields.status'),
    priority: t('staff.desk.fields.priority'),
    assignee: t('staff.desk.fields.assignee'),
    due: t('staff.desk.fields.due'),
  };

  return (
    <Table label={t('tickets.queue')} className="desk-queue" stacked>
      <thead>
        <tr>
          <td>
            <input
              type="checkbox"
              aria-label={t('staff.desk.queue.chooseAll')}
              checked={chosen.length === tickets.length}
              onChange={({ target }) => onChoose(target.checked ? tickets.map(({ id }) => id) : [])}
            />
          </td>
          <th scope="col">{t('tickets.fields.subject')}</th>
          {Object.values(labels).map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tickets.map(
          ({ id, subject, organization, machine, status, priority, assignee, team, due, hasNewAnswer, rating }) => (
            <tr key={id}>
              <td>
                <input
                  type="checkbox"
                  aria-label={t('tickets.numbered', { id })}
                  checked={chosen.includes(id)}
                  onChange={({ target }) =>
                    onChoose(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
                  }
                />
              </td>
              <th scope="row">
                <Link to={addresses.ticket(id)}>
                  <bdi>{subject}</bdi>
                </Link>
                <p className="muted">
                  <bdi>{[`#${id}`, organization.name, machine.name].filter(Boolean).join(' · ')}</bdi>
                </p>
              </th>
              <td data-label={labels.status}>
                <span className="due-mark">
                  <StatusBadge status={status} />
                  {hasNewAnswer && <Badge tone="accent">{t('staff.desk.newAnswer')}</Badge>}
                  {rating !== undefined && (
                    <span className="muted">{t('tickets.rating.score', { score: rating })}</span>
                  )}
                </span>
              </td>
              <td data-label={labels.priority}>
                <PriorityMark priority={priority} />
              </td>
              <td data-label={labels.assignee}>
                {assignee?.name ?? <span className="muted">{t('staff.desk.nobody')}</span>}
                {team && <p className="muted">{team}</p>}
              </td>
              <td data-label={labels.due}>{due ? <DueMark {...due} /> : '–'}</td>
            </tr>
          ),
        )}
      </tbody>
    </Table>
  );
}
