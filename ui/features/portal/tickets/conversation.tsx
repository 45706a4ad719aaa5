import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ticket, TicketEntry } from '~/domain/portal/tickets/ticket';
import { useFormat } from '~/ui/kit/use-format';
import type { PortalAddresses } from '../addresses';
import { Attachments } from './attachments';
import { StatusBadge } from './badges';
import './tickets.css';

interface ConversationProps {
  readonly ticket: Ticket;
  readonly addresses: PortalAddresses;
}

export function Conversation({ ticket, addresses }: ConversationProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const entries: TicketEntry[] = [{ ...ticket.description, isFromStaff: false }, ...ticket.entries];

  return (
    <ol className="conversation" aria-label={t('tickets.conversation')}>
      {entries.map(({ key, at, author, isFromStaff, text, attachments, newStatus, closureReason }) => (
        <li key={key} data-staff={isFromStaff ? '' : undefined}>
          <p className="conversation__author">
            <strong>{author.name}</strong>
            {isFromStaff && <span className="overline">{t('serviceContact.team')}</span>}
            <time className="muted" dateTime={at}>
              {format.dateTime(at)}
            </time>
          </p>
          {text && <p className="conversation__text">{text}</p>}
          <Attachments attachments={attachments} addressOf={(id) => addresses.attachment(ticket.id, id)} />
          {newStatus && (
            <p className="cluster small muted">
              <StatusBadge status={newStatus} />
              {closureReason && t(`tickets.reasons.${closureReason}`)}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
