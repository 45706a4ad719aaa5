import type { Outbox } from '~/domain/mail/mail';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { ServiceUnavailable } from '~/domain/shared/faults';
import type { Logger } from '~/domain/shared/logger';
import type { Transactions } from '~/domain/shared/transactions';
import { contactOf } from './address-book';
import { membershipsAfter, type Decision } from './decision';
import type { Directory } from './directory-port';
import type { Notices } from './notices';
import { acceptedMemberships, accessIn, administeredBy, membershipIn, type Person } from './person';
import type { HandoverLog, TicketHandover } from './ticket-handover';

export interface LeaverTickets {
  /**
   * Call it once the change is saved: access must end even while the ticketing service is down.
   * Resolves with the number of tickets handed over.
   */
  pass(leaver: Person, decision: Decision, actor: Person, colleagueId?: string): Promise<number | 'failed'>;
}

interface Ports {
  readonly directory: Directory;
  readonly ticketHandover: TicketHandover;
  readonly handoverLog: HandoverLog;
  readonly notices: Pick<Notices, 'handover'>;
  readonly outbox: Outbox;
  readonly transactions: Transactions;
  readonly clock: Clock;
  readonly logger: Logger;
}

export function createLeaverTickets(ports: Ports): LeaverTickets {
  const { directory, ticketHandover, handoverLog, notices, outbox, transactions, clock, logger } = ports;

  async function passIn(organizationId: string, leaver: Person, actor: Person, colleagueId?: string): Promise<number> {
    const members = await directory.people.membersOf(organizationId);
    const colleague = members.find(({ id }) => id === colleagueId) ?? byFitnessForTickets(members, organizationId)[0];
    if (!colleague) return 0;
    const mailAbout = await notices.handover(leaver, colleague);
    const parties = { organizationId, colleague: contactOf(colleague) };
    return transactions.atomically(async () => {
      const handover = { ...parties, leaverId: leaver.id };
      const ids = (await ticketHandover.idsToHandOver?.(handover)) ?? [];
      const tickets = await ticketHandover.handOver(handover);
      if (tickets === 0) return 0;
      await handoverLog.add({
        ...parties,
        leaver: contactOf(leaver),
        actorEmail: actor.email,
        tickets,
        at: timestamp(clock),
      });
      if (colleague.email !== '') await outbox.post(mailAbout(tickets, ids.length === tickets ? ids : []));
      return tickets;
    });
  }

  return {
    async pass(leaver, decision, actor, colleagueId) {
      const kept = membershipsAfter(decision).map(({ organizationId }) => organizationId);
      const left = acceptedMemberships(leaver).filter(({ organizationId }) => !kept.includes(organizationId));
      try {
        const counts = await Promise.all(
          left.map(({ organizationId }) => passIn(organizationId, leaver, actor, colleagueId)),
        );
        return counts.reduce((sum, count) => sum + count, 0);
      } catch (error) {
        if (!(error instanceof ServiceUnavailable)) throw error;
        logger.error("A leaver's tickets were not handed over", { leaverId: leaver.id, error });
        return 'failed';
      }
    },
  };
}

export function hasTicketsIn(person: Person, organizationId: string): boolean {
  const membership = membershipIn(person, organizationId);
  return membership !== undefined && accessIn(membership, 'ticketing')?.status === 'active';
}

/** Someone who can open tickets comes first, and among those an administrator. */
export function byFitnessForTickets(members: readonly Person[], organizationId: string): Person[] {
  const rank = (person: Person): number =>
    (hasTicketsIn(person, organizationId) ? 2 : 0) + (administeredBy(person).includes(organizationId) ? 1 : 0);
  return members.toSorted((a, b) => rank(b) - rank(a));
}
