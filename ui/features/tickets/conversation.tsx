import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAILED_PREFIX } from '~/domain/desk/mail/incoming-mail';
import type { ContactChange } from '~/domain/tickets/contact-changes';
import type { Ticket, TicketEntry } from '~/domain/tickets/ticket';
import type { PortalAddresses } from '~/ui/features/identity/portal/addresses';
import { useFormat } from '~/ui/kit/use-format';
import { Attachments } from './attachments';
import { StatusBadge } from './badges';
import './tickets.css';

export interface Step {
  readonly at: string;
  /** A list item with a key. */
  readonly node: ReactNode;
}

interface EntryProps {
  readonly entry: TicketEntry;
  readonly addressOf: (id: string) => string;
  /** For those who may fetch the mail that a message came as. */
  readonly originalOf?: (mailKey: string) => string;
  readonly mark?: ReactNode;
  readonly className?: string;
}

interface ConversationProps extends Pick<EntryProps, 'originalOf'> {
  readonly ticket: Ticket;
  readonly contactChanges: readonly ContactChange[];
  readonly addresses: PortalAddresses;
  readonly otherSteps?: readonly Step[];
}

export function Conversation({
  ticket,
  contactChanges,
  addresses,
  originalOf,
  otherSteps = [],
}: ConversationProps): ReactNode {
  const { t } = useTranslation();
  const addressOf = (id: string): string => addresses.attachment(ticket.id, id);
  const entries = [{ ...ticket.description, isFromStaff: false }, ...ticket.entries].map((entry) => ({
    at: entry.at,
    node: <Entry key={entry.key} {...{ entry, addressOf, originalOf }} />,
  }));
  const handovers = contactChanges.map(({ at, from, to }) => ({
    at,
    node: (
      <li key={at}>
        <p className="conversation__author">
          {t('tickets.handedOver', { leaver: from, colleague: to })}
          <Time at={at} />
        </p>
      </li>
    ),
  }));

  return (
    <ol className="conversation" aria-label={t('tickets.conversation')}>
      {[...entries, ...handovers, ...otherSteps]
        .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))
        .map(({ node }) => node)}
    </ol>
  );
}

export function Time({ at }: { readonly at: string }): ReactNode {
  return (
    <time className="muted" dateTime={at}>
      {useFormat().dateTime(at)}
    </time>
  );
}

export function Entry({ entry, addressOf, originalOf, mark, className }: EntryProps): ReactNode {
  const { t } = useTranslation();
  const { key, at, author, isFromStaff, text, attachments, newStatus, closureReason } = entry;
  return (
    <li className={className} data-staff={isFromStaff ? '' : undefined}>
      <p className="conversation__author">
        <strong>{author.name}</strong>
        {isFromStaff && <span className="overline">{t('serviceContact.team')}</span>}
        {mark}
        {originalOf && key.startsWith(MAILED_PREFIX) && (
          <a href={originalOf(key.slice(MAILED_PREFIX.length))}>{t('staff.desk.mail.original')}</a>
        )}
        <Time at={at} />
      </p>
      {text && (
        <p className="conversation__text" dir="auto">
          {text}
        </p>
      )}
      <Attachments {...{ attachments, addressOf }} />
      {newStatus && (
        <p className="cluster small muted">
          <StatusBadge status={newStatus} />
          {closureReason && t(`tickets.reasons.${closureReason}`)}
        </p>
      )}
    </li>
  );
}
