import type { Directory } from '~/domain/directory/directory-port';
import type { Inventory } from '~/domain/machines/inventory';
import type { Machine } from '~/domain/machines/machine';
import { SECOND, timestamp, type Clock } from '~/domain/shared/clock';
import { ServiceUnavailable } from '~/domain/shared/faults';
import type { Language } from '~/domain/shared/language';
import { participantOf } from '~/domain/tickets/messages';
import {
  summaryOf,
  type Attachment,
  type Message,
  type Participant,
  type Ticket,
  type TicketSummary,
} from '~/domain/tickets/ticket';
import { modelOf } from '~/domain/tickets/ticket-facts';
import { isServiceStaff, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { Case } from './case';
import { timeZoneOfContact, type CaseKeeper, type RuledFile } from './case-keeper';
import type { CaseQuery, CaseStore } from './desk-stores';
import { contractOf, filledIn, type SavedReply } from './rules/rules';

export interface ContactCard {
  readonly name: string;
  readonly email?: string;
  readonly telephone?: string;
  readonly language?: Language;
  readonly timeZone?: string;
}

/** What an employee has beside a ticket. */
export interface StaffCase extends Pick<Case, 'priority' | 'teamId' | 'assignee' | 'changes' | 'clocks'> {
  /** With those of the tickets that were merged into it. */
  readonly notes: readonly Message[];
  readonly teams: readonly Participant[];
  readonly contract?: string;
  readonly contact: ContactCard;
  /** As the inventory has it today. */
  readonly machine?: Machine;
  readonly earlier: readonly TicketSummary[];
  readonly solvedAlike: readonly TicketSummary[];
  /** Filled in, the contact's language first. */
  readonly savedReplies: readonly SavedReply[];
}

export interface Presence {
  readonly others: readonly string[];
  /** Grows with each message, note and change. */
  readonly steps: number;
}

/** Each gives nothing to anyone but the service staff. */
export interface StaffSide {
  view(user: TicketUser, ticketId: string): Promise<StaffCase | undefined>;
  noteFile(user: TicketUser, ticketId: string, id: string): Promise<Attachment | undefined>;
  /** Call it every ten seconds while the ticket is on the screen. */
  meet(user: TicketUser, ticketId: string): Promise<Presence | undefined>;
}

interface Ports {
  readonly caseKeeper: CaseKeeper;
  readonly caseStore: CaseStore;
  readonly directory: Directory;
  readonly inventory: Pick<Inventory, 'byCode'>;
  readonly clock: Clock;
}

const PRESENT_FOR_MS = 25 * SECOND;
const MOST_RELATED = 5;

export function createStaffSide({ caseKeeper, caseStore, directory, inventory, clock }: Ports): StaffSide {
  const fileFor = async (user: TicketUser, ticketId: string): Promise<RuledFile | undefined> =>
    isServiceStaff(user) ? caseKeeper.fileOf(ticketId) : undefined;

  async function notesOf({ kept }: RuledFile): Promise<Message[]> {
    const merged = await Promise.all(kept.mergedIds.map((id) => caseKeeper.fileOf(id)));
    return [...kept.notes, ...merged.flatMap((file) => (file?.kept.mergedInto ? file.kept.notes : []))];
  }

  async function related(
    user: TicketUser,
    { id }: Ticket,
    query: Pick<CaseQuery, 'ticket' | 'model'>,
  ): Promise<TicketSummary[]> {
    const { items } = await caseStore.search(
      { personId: user.id, now: timestamp(clock) },
      { ...query, page: 1, pageSize: 2 * MOST_RELATED },
    );
    const others = items.filter(({ ticket, kept }) => ticket.id !== id && kept.mergedInto === undefined);
    return others.slice(0, MOST_RELATED).map(({ ticket }) => summaryOf(ticket));
  }

  /** A ticket can be answered while a remote inventory is down. */
  async function machineOf({ idToken }: TicketUser, { machine, organization }: Ticket): Promise<Machine | undefined> {
    if (machine.code === undefined) return undefined;
    return inventory.byCode({ idToken, organizations: [organization] }, machine.code).catch((fault: unknown) => {
      if (fault instanceof ServiceUnavailable) return undefined;
      throw fault;
    });
  }

  return {
    async view(user, ticketId) {
      const file = await fileFor(user, ticketId);
      if (!file) return undefined;
      const { ticket, kept, rules } = file;
      const { priority, teamId, assignee, changes, clocks } = kept;
      const [person] = await directory.people.byIds([ticket.contact.id]);
      const { code, name, serialNumber } = ticket.machine;
      const model = modelOf(ticket.machine);
      const values = {
        contact: ticket.contact.name,
        employee: user.fullName,
        ticket: ticket.id,
        machine: model || name,
        serial: serialNumber,
      };
      const isForeign = ({ language }: SavedReply): number => Number(language !== person?.language);
      const earlier = code === undefined ? [] : await related(user, ticket, { ticket: { machineCode: code } });
      const alike = model === '' ? [] : await related(user, ticket, { model, ticket: { statuses: ['closed'] } });
      return {
        priority,
        teamId,
        assignee,
        changes,
        clocks,
        earlier,
        solvedAlike: alike.filter(({ machine }) => machine.code !== code),
        notes: await notesOf(file),
        teams: rules.teams.map((team) => ({ id: team.id, name: team.name })),
        contract: contractOf(rules, ticket.organization.id)?.name,
        machine: await machineOf(user, ticket),
        contact: {
          name: ticket.contact.name,
          email: person?.email,
          telephone: person?.contact.telephone,
          language: person?.language,
          timeZone: timeZoneOfContact(kept),
        },
        savedReplies: rules.savedReplies
          .toSorted((a, b) => isForeign(a) - isForeign(b))
          .map((reply) => ({ ...reply, text: filledIn(reply.text, values) })),
      };
    },

    async noteFile(user, ticketId, id) {
      const file = await fileFor(user, ticketId);
      return file && (await notesOf(file)).flatMap(({ attachments }) => attachments).find((one) => one.id === id);
    },

    async meet(user, ticketId) {
      const file = await fileFor(user, ticketId);
      if (!file) return undefined;
      const others = await caseStore.meet(
        file.ticket.id,
        participantOf(user),
        timestamp(clock),
        timestamp(clock, -PRESENT_FOR_MS),
      );
      const steps = file.ticket.entries.length + (await notesOf(file)).length + file.kept.changes.length;
      return { others: others.map(({ name }) => name), steps };
    },
  };
}
