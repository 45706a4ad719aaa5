import type { Sites } from '~/domain/content/sites';
import type { AddressBook, Contact } from '~/domain/directory/address-book';
import type { Mail, MailTemplate } from '~/domain/mail/mail';
import { conventionsOf, formatDateTime } from '~/domain/shared/conventions';
import type { Language } from '~/domain/shared/language';
import type { Texts } from '~/domain/shared/texts';
import { utcOffsetAt } from '~/domain/shared/utc-offset';
import { urlAt, type Place } from '~/domain/sites/addresses/address';
import { TICKETS_SEGMENT } from '~/domain/sites/addresses/areas';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { RATING_SEGMENT } from './segments';
import { hasContent, SCORES, type Message, type Ticket, type TicketEntry } from './ticket';
import type { Audience } from './ticket-follower';

export type Reader = Pick<Contact, 'email' | 'language'> & { readonly id?: string };

type Told = Message & Pick<TicketEntry, 'closureReason'>;

/** Makes one mail for each reader, in their language. It waits for nothing, so it can run in a transaction. */
export interface TicketMailer {
  aboutOpening(ticket: Ticket, audience: Audience): Mail[];
  aboutEntry(ticket: Ticket, entry: TicketEntry, audience: Audience): Mail[];
  /** Without the audience's `routeFor`, it cannot be answered by mail. */
  notice(template: MailTemplate, ticket: Ticket, message: Told, reader: Reader, audience?: Partial<Audience>): Mail;
  customersOf(ticket: Ticket, audience: Audience): Reader[];
  staffOf(audience: Pick<Audience, 'staffIds' | 'isAssigned'>): Reader[];
}

export interface TicketMails {
  mailerFor(organizationId: string): Promise<TicketMailer>;
}

export interface ServicePromise {
  readonly replyHours: number;
  /** The company's, for a reader whose own is not known. */
  readonly timeZone: string;
  /** A shared mailbox that gets the staff's mails in place of each employee. */
  readonly inbox?: { readonly email: string; readonly language: Language };
}

interface Ports {
  readonly addressBook: Pick<AddressBook, 'membersWith' | 'employeesWith'>;
  readonly sites: Pick<Sites, 'network'>;
  readonly texts: Texts;
}

export function createTicketMails({ addressBook, sites, texts }: Ports, promise: ServicePromise): TicketMails {
  function valuesOf(ticket: Ticket, message: Told, language: Language, audience: Partial<Audience>): Mail['values'] {
    const { id, subject, organization, location, machine, severity, status } = ticket;
    const { dueAt, timeZone = promise.timeZone } = audience;
    const files = message.attachments.map(({ fileName }) => fileName).join(', ');
    const attached = files && `${texts.translate(language, 'tickets.attachments')}: ${files}`;
    const statusName = texts.translate(language, `tickets.statuses.${status}`);
    const reason = message.closureReason && texts.translate(language, `tickets.reasons.${message.closureReason}`);
    return {
      id,
      subject,
      author: message.author.name,
      place: [organization.name, location].filter(Boolean).join(', '),
      machine: [machine.name, machine.serialNumber].filter(Boolean).join(', ') || '–',
      severity: texts.translate(language, `tickets.severities.${severity}`),
      status: reason ? `${statusName} (${reason})` : statusName,
      text: [message.text, attached].filter(Boolean).join('\n\n'),
      hours: String(promise.replyHours),
      due: dueAt
        ? `${formatDateTime(dueAt, conventionsOf(language, language, timeZone))} ${utcOffsetAt(dueAt, timeZone)}`
        : '',
    };
  }

  function ratingChoice(place: Place, token: string, language: Language): Mail['choice'] {
    return {
      question: 'tickets.rating.invitation',
      answers: SCORES.toReversed().map((score) => ({
        label: `${'★'.repeat(score).padEnd(SCORES.length, '☆')} ${texts.translate(language, 'tickets.rating.score', { score: String(score) })}`,
        link: urlAt(place, [place.site.portalSegment, RATING_SEGMENT, token, String(score)]),
      })),
    };
  }

  return {
    async mailerFor(organizationId) {
      const [network, members, employees] = await Promise.all([
        sites.network(),
        addressBook.membersWith('ticketing', organizationId),
        addressBook.employeesWith('ticketing'),
      ]);

      const notice: TicketMailer['notice'] = (template, ticket, message, { id, email, language }, audience = {}) => {
        const place = { site: network.main, locale: nearestLocale(network, network.main, language) };
        const route = id === undefined ? undefined : audience.routeFor?.(id);
        const isStaff = id === undefined || employees.some((employee) => employee.id === id);
        const ratingToken = isStaff ? undefined : audience.ratingTokenFor?.(id);
        return {
          ...route,
          to: [email],
          language,
          template,
          values: valuesOf(ticket, message, language, audience),
          link: urlAt(place, [place.site.portalSegment, TICKETS_SEGMENT, ticket.id]),
          ...(ratingToken && { choice: ratingChoice(place, ratingToken, language) }),
          postscripts: route ? [isStaff ? 'staff.desk.mails.replyGoesOut' : 'tickets.replyByMail'] : [],
        };
      };

      /** Whoever has lost their access hears no more of a ticket. If that leaves nobody, the administrators do. */
      const customersOf: TicketMailer['customersOf'] = ({ contact, entries }, { followerIds }) => {
        const involved = new Set([contact.id, ...followerIds, ...entries.map(({ author }) => author.id)]);
        const followers = members.filter(({ id }) => involved.has(id));
        return followers.length > 0 ? followers : members.filter(({ isInCharge }) => isInCharge);
      };

      /** If those named have all left, everyone hears of it. */
      const staffOf: TicketMailer['staffOf'] = ({ staffIds, isAssigned }) => {
        const named = employees.filter(({ id }) => staffIds.includes(id));
        if (promise.inbox) return [promise.inbox, ...(isAssigned ? named : [])];
        return named.length > 0 ? named : employees;
      };

      return {
        notice,
        customersOf,
        staffOf,
        aboutOpening(ticket, audience) {
          const { description } = ticket;
          const receipt = audience.dueAt ? 'ticketExpected' : 'ticketReceived';
          return [
            ...customersOf(ticket, audience).map((reader) => notice(receipt, ticket, description, reader, audience)),
            ...others(staffOf(audience), description).map((reader) =>
              notice('ticketOpened', ticket, description, reader, audience),
            ),
          ];
        },
        aboutEntry(ticket, entry, audience) {
          const staff = entry.isFromStaff ? [] : staffOf(audience);
          const template = hasContent(entry) ? 'ticketCommented' : 'ticketStatusChanged';
          return others([...customersOf(ticket, audience), ...staff], entry).map((reader) =>
            notice(template, ticket, entry, reader, audience),
          );
        },
      };
    },
  };
}

/** Each once, without the author. */
function others(readers: readonly Reader[], { author }: Message): Reader[] {
  return [...new Map(readers.map((reader) => [reader.email, reader])).values()].filter(({ id }) => id !== author.id);
}
