import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactChange } from '~/domain/tickets/contact-changes';
import type { Ticket, TicketEntry } from '~/domain/tickets/ticket';
import type { PortalAddresses } from '~/ui/features/identity/portal/addresses';
import { useFormat } from '~/ui/kit/use-format';
import { Attachments } from './attachments';
import { StatusBadge } from './badges';
import './tickets.css';

interface ConversationProps {
  readonly ticket: Ticket;
  readonly contactChanges: readonly ContactChange[];
  readonly addresses: PortalAddresses;
}

export function Conversation({ ticket, contactChanges, addresses }: ConversationProps): ReactNode {
  const { t } = useTranslation();
  const history = [{ ...ticket.description, isFromStaff: false }, ...ticket.entries, ...contactChanges].toSorted(
    (a, b) => Date.parse(a.at) - Date.parse(b.at),
  );

  return (
    <ol className="conversation" aria-label={t('tickets.conversation')}>
      {history.map((step) =>
        'key' in step ? (
          <Entry key={step.key} entry={step} addressOf={(id) => addresses.attachment(ticket.id, id)} />
        ) : (
          <li key={step.at}>
            <p className="conversation__author">
              {t('tickets.handedOver', { leaver: step.from, colleague: step.to })}
              <Time at={step.at} />
            </p>
          </li>
        ),
      )}
    </ol>
  );
}

function Time({ at }: { readonly at: string }): ReactNode {
  return (
    <time className="muted" dateTime={at}>
      {useFormat().dateTime(at)}
    </time>
  );
}

function Entry({
  entry,
  addressOf,
}: {
  readonly entry: TicketEntry;
  readonly addressOf: (id: string) => string;
}): ReactNode {
  const { t } = useTranslation();
  const { at, author, isFromStaff, text, attachments, newStatus, closureReason } = entry;
  return (
    <li data-staff={isFromStaff ? '' : undefined}>
      <p className="conversation__author">
        <strong>{author.name}</strong>
        {isFromStaff && <span className="overline">{t('serviceContact.team')}</span>}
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
