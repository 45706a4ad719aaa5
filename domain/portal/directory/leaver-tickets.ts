import { ServiceUnavailable } from '~/domain/shared/faults';
import type { Logger } from '~/domain/shared/logger';
import { contactOf } from './address-book';
import { membershipsAfter, type Decision } from './decision';
import type { Directory } from './directory-port';
import { acceptedMemberships, accessIn, administeredBy, membershipIn, type Person } from './person';
import type { TicketHandover } from './ticket-handover';

export interface LeaverTickets {
  /**
   * Call it once the change is saved: access must end even while the ticketing service is down.
   * Resolves with the number of tickets handed over.
   */
  pass(leaver: Person, decision: Decision, colleagueId?: string): Promise<number | 'failed'>;
}

interface Ports {
  readonly directory: Directory;
  readonly ticketHandover: TicketHandover;
  readonly logger: Logger;
}

export function createLeaverTickets({ directory, ticketHandover, logger }: Ports): LeaverTickets {
  async function passIn(organizationId: string, leaverId: string, colleagueId?: string): Promise<number> {
    const members = await directory.people.membersOf(organizationId);
    const colleague = members.find(({ id }) => id === colleagueId) ?? byFitnessForTickets(members, organizationId)[0];
    return colleague ? ticketHandover.handOver({ organizationId, leaverId, colleague: contactOf(colleague) }) : 0;
  }

  return {
    async pass(leaver, decision, colleagueId) {
      const kept = membershipsAfter(decision).map(({ organizationId }) => organizationId);
      const left = acceptedMemberships(leaver).filter(({ organizationId }) => !kept.includes(organizationId));
      try {
        const counts = await Promise.all(
          left.map(({ organizationId }) => passIn(organizationId, leaver.id, colleagueId)),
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
