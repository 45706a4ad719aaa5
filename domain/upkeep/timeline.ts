import type { PartsRequest } from '~/domain/parts/parts-requests';
import type { TicketSummary } from '~/domain/tickets/ticket';
import type { ShownBulletin, ShownWork, UpkeepView } from './machine-upkeep';

/** `at` is an instant or a day. */
export type MachineEvent = { readonly at: string } & (
  | { readonly kind: 'delivery' }
  | { readonly kind: 'ticket'; readonly ticket: TicketSummary }
  | { readonly kind: 'parts'; readonly request: PartsRequest; readonly ticket?: TicketSummary }
  | { readonly kind: 'maintenance'; readonly work: ShownWork }
  | { readonly kind: 'bulletin'; readonly bulletin: ShownBulletin }
);

interface History extends Pick<UpkeepView, 'bulletins' | 'log'> {
  readonly installedOn?: string;
  readonly tickets: readonly TicketSummary[];
  readonly requests: readonly PartsRequest[];
}

/** The newest first. A request for parts stands for its ticket. */
export function timelineOf({ installedOn, tickets, requests, log, bulletins }: History): MachineEvent[] {
  const events: MachineEvent[] = [
    ...tickets
      .filter(({ id }) => !requests.some(({ ticketId }) => ticketId === id))
      .map((ticket) => ({ kind: 'ticket' as const, at: ticket.createdAt, ticket })),
    ...requests.map((request) => {
      const ticket = tickets.find(({ id }) => id === request.ticketId);
      return { kind: 'parts' as const, at: request.at, request, ticket };
    }),
    ...log.map((work) => ({ kind: 'maintenance' as const, at: work.doneOn, work })),
    ...bulletins.map((bulletin) => ({ kind: 'bulletin' as const, at: bulletin.sentAt, bulletin })),
    ...(installedOn ? [{ kind: 'delivery' as const, at: installedOn }] : []),
  ];
  return events.toSorted((a, b) => b.at.localeCompare(a.at));
}
