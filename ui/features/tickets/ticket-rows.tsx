import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TicketSummary } from '~/domain/tickets/ticket';
import type { PortalAddresses } from '~/ui/features/identity/portal/addresses';
import { Link } from '~/ui/kit/link';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { SeverityMark, StatusBadge } from './badges';
import '~/ui/features/identity/portal/portal.css';
import './ticket-rows.css';

export interface ListedTicket extends TicketSummary {
  readonly isOverdue?: boolean;
}

interface TicketRowsProps {
  readonly tickets: readonly ListedTicket[];
  readonly addresses: PortalAddresses;
  readonly namesOrganization?: boolean;
}

export function TicketRows({ tickets, addresses, namesOrganization }: TicketRowsProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (tickets.length === 0) return null;

  const subjectLineOf = ({ id, type, machine }: TicketSummary): string =>
    [`#${id}`, t(`tickets.types.${type}`), machine.name].filter(Boolean).join(' · ');

  return (
    <ul className="ticket-rows">
      {tickets.map((ticket) => (
        <li key={ticket.id} className="ticket-row">
          <div className="ticket-row__subject">
            <Link to={addresses.ticket(ticket.id)}>
              <bdi>{ticket.subject}</bdi>
            </Link>
            <p className="muted">
              {subjectLineOf(ticket)}{' '}
              {ticket.machine.serialNumber && <span className="serial-number">({ticket.machine.serialNumber})</span>}
            </p>
          </div>
          <div>
            <p>{namesOrganization ? `${ticket.contact.name}, ${ticket.organization.name}` : ticket.contact.name}</p>
            <time className="muted" dateTime={ticket.createdAt}>
              {format.dateTime(ticket.createdAt)}
            </time>
          </div>
          <div className="ticket-row__state">
            <StatusBadge status={ticket.status} />
            {ticket.isOverdue && <Badge tone="warning">{t('tickets.overdue')}</Badge>}
            <span className="ticket-row__severity muted">
              <SeverityMark {...ticket} />
            </span>
          </div>
          <p className="ticket-row__replies muted">
            <MessageSquare size={16} />
            <span className="visually-hidden">{t('tickets.fields.replies')}</span> {ticket.replies}
          </p>
        </li>
      ))}
    </ul>
  );
}
