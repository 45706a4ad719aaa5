import { Cog, Megaphone, MessageSquare, Truck, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownWork } from '~/domain/upkeep/machine-upkeep';
import type { MachineEvent } from '~/domain/upkeep/timeline';
import { addressesIn } from '~/ui/features/identity/portal/addresses';
import { partsAddress } from '~/ui/features/parts/addresses';
import { StatusBadge } from '~/ui/features/tickets/badges';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormDialog } from '~/ui/kit/form-dialog';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { writtenIn } from '~/ui/kit/written-in';
import { BulletinKind } from './bulletin-card';
import type { OwnRecordData } from './own-record.server';

const ICONS = { delivery: Truck, ticket: MessageSquare, parts: Cog, maintenance: Wrench, bulletin: Megaphone };

export function Timeline({ portalPath, machine: { code }, events, tickets }: OwnRecordData): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const addresses = addressesIn(portalPath);
  const { task, start, exit } = useTask<ShownWork>();

  function told(event: MachineEvent): ReactNode {
    switch (event.kind) {
      case 'delivery':
        return <strong>{t('upkeep.delivered')}</strong>;
      case 'ticket':
        return (
          <p>
            <Link to={addresses.ticket(event.ticket.id)}>{event.ticket.subject}</Link>{' '}
            <StatusBadge status={event.ticket.status} />
          </p>
        );
      case 'parts': {
        const { ticketId, lines } = event.request;
        return (
          <>
            <p>
              <Link to={addresses.ticket(ticketId)}>{t('parts.subject')}</Link>{' '}
              {event.ticket && <StatusBadge status={event.ticket.status} />}
            </p>
            <p className="small muted">
              {lines.map(({ quantity, articleNumber }) => `${quantity} × ${articleNumber}`).join(', ')}
            </p>
            <Link className="timeline__action" to={partsAddress(portalPath, code, { repeat: ticketId })}>
              {t('parts.repeat')}
            </Link>
          </>
        );
      }
      case 'maintenance':
        return (
          <>
            <strong>{event.work.name}</strong>
            <p className="bulletin__text small muted">{[event.work.by, event.work.note].filter(Boolean).join(': ')}</p>
            {event.work.mayRemove && (
              <button type="button" className="timeline__action needs-script" onClick={() => start(event.work)}>
                {t('upkeep.remove')}
              </button>
            )}
          </>
        );
      case 'bulletin': {
        const { kind, title, text, language, acknowledged } = event.bulletin;
        return (
          <>
            <details>
              <summary>
                <strong {...writtenIn(language)}>{title}</strong> <BulletinKind kind={kind} />
              </summary>
              <p className="bulletin__text small" {...writtenIn(language)}>
                {text}
              </p>
            </details>
            {acknowledged && (
              <p className="small muted">
                {[t('upkeep.acknowledged', { date: format.date(acknowledged.at) }), acknowledged.name]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            )}
          </>
        );
      }
    }
  }

  if (events.length === 0 && tickets !== 'unavailable') return null;
  return (
    <section className="stack">
      <h2 className="portal-heading">{t('upkeep.timeline')}</h2>
      {tickets === 'unavailable' && <FlashMessage type="error">{t('tickets.errors.failed')}</FlashMessage>}
      <ol className="timeline">
        {events.map((event, index) => {
          const Icon = ICONS[event.kind];
          return (
            <li key={index}>
              <Icon size={32} />
              <div>
                <time className="small muted" dateTime={event.at}>
                  {format.date(event.at)}
                </time>
                {told(event)}
              </div>
            </li>
          );
        })}
      </ol>
      {tickets === 'some' && <Link to={addresses.tickets(code)}>{t('tickets.showAll')}</Link>}
      {task && (
        <FormDialog
          isDestructive
          title={t('upkeep.remove')}
          submitLabel={t('upkeep.remove')}
          hidden={{ intent: 'unlog', id: task.id }}
          {...exit}
        >
          <p>{`${task.name} · ${format.date(task.doneOn)}`}</p>
        </FormDialog>
      )}
    </section>
  );
}
