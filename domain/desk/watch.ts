import type { Outbox } from '~/domain/mail/mail';
import { DAY, timestamp, type Clock } from '~/domain/shared/clock';
import type { TicketDesk } from '~/domain/tickets/ticket-desk';
import type { TicketMailer, TicketMails } from '~/domain/tickets/ticket-mails';
import type { TicketUser } from '~/domain/tickets/ticket-rules';
import { alarmsOf, isAboutTarget, type Alarm, type Case } from './case';
import type { CaseKeeper, RuledFile } from './case-keeper';
import type { CaseStore } from './desk-stores';

/** Warns before a target is missed and tells after, reminds a customer, and closes. Each happens once, on any number of servers. */
export type WatchCases = () => Promise<void>;

interface Ports {
  readonly caseStore: Pick<CaseStore, 'withAlarmBy'>;
  readonly caseKeeper: CaseKeeper;
  readonly ticketDesk: TicketDesk;
  readonly ticketMails: TicketMails;
  readonly outbox: Outbox;
  readonly clock: Clock;
}

/** `company` signs the closing of a ticket that nobody answered. */
export function createWatchCases(
  { caseStore, caseKeeper, ticketDesk, ticketMails, outbox, clock }: Ports,
  company: string,
): WatchCases {
  const desk: TicketUser = {
    id: 'desk',
    fullName: company,
    email: '',
    services: ['ticketing'],
    isEmployee: true,
    organizations: [],
    idToken: () => '',
  };

  async function remind(file: RuledFile, mailer: TicketMailer): Promise<Case> {
    const { ticket, kept, rules } = file;
    const audience = caseKeeper.audienceOf(file);
    const question =
      ticket.entries.findLast(({ isFromStaff, text }) => isFromStaff && text !== '') ?? ticket.description;
    const template = rules.closeAfterDays === undefined ? 'ticketReminder' : 'ticketLastReminder';
    const closing = timestamp(clock, (rules.closeAfterDays ?? 0) * DAY);
    for (const reader of mailer.customersOf(ticket, audience))
      await outbox.post(mailer.notice(template, ticket, question, reader, { ...audience, dueAt: closing }));
    return { ...kept, remindedAt: timestamp(clock) };
  }

  async function alert(file: RuledFile, mailer: TicketMailer, alarms: readonly Alarm[]): Promise<Case> {
    const { ticket, kept, rules } = file;
    const missed = alarms.findLast(({ kind }) => kind === 'missed');
    const warned = [kept.clocks.reply, kept.clocks.solution].find((one) => one?.warnAt === alarms.at(-1)?.at);
    const leadId = missed && rules.teams.find(({ id }) => id === kept.teamId)?.leadId;
    const audience = caseKeeper.audienceOf(file);
    const told = leadId ? { staffIds: [leadId, kept.assignee?.id ?? leadId], isAssigned: true } : audience;
    const template = missed ? 'staff.desk.mails.missed' : 'staff.desk.mails.warn';
    for (const reader of mailer.staffOf(told))
      await outbox.post(
        mailer.notice(template, ticket, ticket.description, reader, { dueAt: missed?.at ?? warned?.dueAt }),
      );
    return { ...kept, rung: [...kept.rung, ...alarms] };
  }

  async function ring(file: RuledFile, mailer: TicketMailer): Promise<Case> {
    const now = timestamp(clock);
    const alarms = alarmsOf(file, file.rules).filter(({ at }) => at <= now);
    if (alarms.some(isAboutTarget)) return alert(file, mailer, alarms);
    return alarms.some(({ kind }) => kind === 'remind') ? remind(file, mailer) : file.kept;
  }

  return async () => {
    for (const id of await caseStore.withAlarmBy(timestamp(clock))) {
      const file = await caseKeeper.fileOf(id);
      if (!file) continue;
      const [alarm] = alarmsOf(file, file.rules);
      if (alarm?.kind === 'close' && alarm.at <= timestamp(clock)) {
        // `seen` lets an answer that arrives at this moment keep the ticket open.
        await ticketDesk.act(desk, id, {
          intent: 'close',
          reason: 'noLongerRelevant',
          seen: file.ticket.entries.length,
        });
      } else {
        const mailer = await ticketMails.mailerFor(file.ticket.organization.id);
        await caseKeeper.update(id, (current) => ring(current, mailer));
      }
    }
  };
}
