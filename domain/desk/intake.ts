import type { OrganizationRef } from '~/domain/access/visitor';
import { contactOf, type AddressBook, type Contact } from '~/domain/directory/address-book';
import type { Directory } from '~/domain/directory/directory-port';
import { isBarredFrom } from '~/domain/directory/effective-roles';
import { acceptedMemberships } from '~/domain/directory/person';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { fold } from '~/domain/shared/fold';
import { fail } from '~/domain/shared/result';
import { participantOf } from '~/domain/tickets/messages';
import { MOST_ATTACHMENTS } from '~/domain/tickets/ticket';
import type { TicketDesk, TicketOutcome } from '~/domain/tickets/ticket-desk';
import { isServiceStaff, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { Employee, HeldMail } from './mail/held-mail';
import { MAILED_PREFIX, settled, type ArrivalLog } from './mail/incoming-mail';
import { mailedMessage, type MailedMessagePorts } from './mail/mailed-message';

export interface Caller {
  readonly contact: Contact;
  readonly organization: OrganizationRef;
}

/** A ticket that an employee opens for a customer, after a call or from a held mail. Others find nobody. */
export interface Intake {
  /** By a person's name or email, or by an organization's name. */
  find(user: TicketUser, text: string): Promise<Caller[]>;
  callerOf(user: TicketUser, organizationId: string, contactId: string): Promise<Caller | undefined>;
  open(
    user: Employee,
    caller: Caller,
    form: Readonly<Record<string, string>>,
    mailKey?: string,
  ): Promise<TicketOutcome>;
}

interface Ports extends MailedMessagePorts {
  readonly directory: Directory;
  readonly addressBook: AddressBook;
  readonly ticketDesk: TicketDesk;
  readonly heldMail: HeldMail;
  readonly arrivalLog: ArrivalLog;
  readonly clock: Clock;
}

const MOST_FOUND = 25;
const MOST_ORGANIZATIONS = 5;

export function createIntake(ports: Ports): Intake {
  const { directory, addressBook, ticketDesk, heldMail, arrivalLog, texts, clock } = ports;

  return {
    async find(user, text) {
      if (!isServiceStaff(user) || text.trim() === '') return [];
      const organizations = await addressBook.allOrganizations();
      const query = {
        text,
        scope: 'all',
        now: timestamp(clock),
        sort: 'name',
        descending: false,
        page: 1,
        pageSize: MOST_FOUND,
      } as const;
      const named = organizations
        .filter(({ name }) => fold(name).includes(fold(text.trim())))
        .slice(0, MOST_ORGANIZATIONS);
      const people = [
        ...(await directory.people.search(user, query)).items,
        ...(await Promise.all(named.map(({ id }) => directory.people.membersOf(id)))).flat(),
      ];
      return [...new Map(people.map((person) => [person.id, person])).values()].flatMap((person) =>
        organizations
          .filter(({ id }) => acceptedMemberships(person).some(({ organizationId }) => organizationId === id))
          .filter(({ id }) => !isBarredFrom(person, 'ticketing', id))
          .map((organization) => ({ organization, contact: contactOf(person) })),
      );
    },

    async callerOf(user, organizationId, contactId) {
      if (!isServiceStaff(user)) return undefined;
      const [organization] = await addressBook.organizations([organizationId]);
      const member =
        organization && (await addressBook.membersWith('ticketing', organizationId)).find(({ id }) => id === contactId);
      return (
        member && {
          organization,
          contact: { id: member.id, name: member.name, email: member.email, language: member.language },
        }
      );
    },

    async open(user, { contact, organization }, form, mailKey) {
      const mail = mailKey === undefined ? undefined : await heldMail.byKey(user, mailKey);
      if (mailKey !== undefined && !mail?.heldFor) return fail({ kind: 'conflict' });
      const preface = texts.translate(contact.language, mail ? 'tickets.notedFromMail' : 'tickets.notedFromCall', {
        name: user.fullName,
      });
      const onBehalf = { organization, contact: { id: contact.id, name: contact.name }, preface };
      const hints = { assignee: participantOf(user) };
      if (!mail) return ticketDesk.open(user, form, { onBehalf, hints });

      const own = (form['attachments'] ?? '').split(',').filter(Boolean);
      const room = MOST_ATTACHMENTS - own.length;
      const uploader = { id: user.id, language: contact.language };
      const mailed = await mailedMessage(
        ports,
        uploader,
        form['description'] ?? '',
        await heldMail.filesOf(mail),
        room,
      );
      const whole = { ...form, description: mailed.comment, attachments: [...mailed.attachments, ...own] };
      const alongWith = (ticketId: string): Promise<void> => arrivalLog.replace(settled(mail, ticketId));
      return ticketDesk.open(user, whole, { onBehalf, hints, alongWith, key: MAILED_PREFIX + mail.key });
    },
  };
}
