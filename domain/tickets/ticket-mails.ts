import type { Sites } from '~/domain/content/sites';
import type { AddressBook, Contact } from '~/domain/directory/address-book';
import type { Mail, MailTemplate } from '~/domain/mail/mail';
import type { Language } from '~/domain/shared/language';
import type { Texts } from '~/domain/shared/texts';
import { urlAt } from '~/domain/sites/addresses/address';
import { TICKETS_SEGMENT } from '~/domain/sites/addresses/areas';
import { nearestLocale } from '~/domain/sites/choose-locale';
import type { Network } from '~/domain/sites/network';
import { hasContent, type Message, type Ticket, type TicketEntry } from './ticket';

type Reader = Pick<Contact, 'email' | 'language'> & { readonly id?: string };

/** Makes one mail for each reader, in their language. It waits for nothing, so it can run in a transaction. */
export interface TicketMailer {
  aboutOpening(ticket: Ticket): Mail[];
  aboutEntry(ticket: Ticket, entry: TicketEntry): Mail[];
}

export interface TicketMails {
  mailerFor(organizationId: string): Promise<TicketMailer>;
}

export interface ServicePromise {
  readonly replyHours: number;
  /** A shared mailbox that gets the staff's mails in place of each employee. */
  readonly inbox?: { readonly email: string; readonly language: Language };
}

interface Ports {
  readonly addressBook: Pick<AddressBook, 'membersWith' | 'employeesWith'>;
  readonly sites: Pick<Sites, 'network'>;
  readonly texts: Texts;
}

export function createTicketMails({ addressBook, sites, texts }: Ports, promise: ServicePromise): TicketMails {
  function mailOf(
    network: Network,
    template: MailTemplate,
    ticket: Ticket,
    message: Message & Pick<TicketEntry, 'closureReason'>,
    reader: Reader,
  ): Mail {
    const { language } = reader;
    const { id, subject, organization, location, machine, severity, status } = ticket;
    const place = { site: network.main, locale: nearestLocale(network, network.main, language) };
    const files = message.attachments.map(({ fileName }) => fileName).join(', ');
    const attached = files && `${texts.translate(language, 'uploads.label')}: ${files}`;
    const statusName = texts.translate(language, `tickets.statuses.${status}`);
    const reason = message.closureReason && texts.translate(language, `tickets.reasons.${message.closureReason}`);
    return {
      to: [reader.email],
      language,
      template,
      values: {
        id,
        subject,
        author: message.author.name,
        place: [organization.name, location].filter(Boolean).join(', '),
        machine: [machine.name, machine.serialNumber].filter(Boolean).join(', ') || '–',
        severity: texts.translate(language, `tickets.severities.${severity}`),
        status: reason ? `${statusName} (${reason})` : statusName,
        text: [message.text, attached].filter(Boolean).join('\n\n'),
        hours: String(promise.replyHours),
      },
      link: urlAt(place, [place.site.portalSegment, TICKETS_SEGMENT, id]),
    };
  }

  return {
    async mailerFor(organizationId) {
      const [network, members, staff] = await Promise.all([
        sites.network(),
        addressBook.membersWith('ticketing', organizationId),
        promise.inbox ? [promise.inbox] : addressBook.employeesWith('ticketing'),
      ]);

      /** Whoever has lost their access hears no more of a ticket. If that leaves nobody, the administrators do. */
      function followersOf({ contact, entries }: Ticket): Reader[] {
        const followers = members.filter(
          ({ id }) => id === contact.id || entries.some(({ author }) => author.id === id),
        );
        return followers.length > 0 ? followers : members.filter(({ isInCharge }) => isInCharge);
      }

      return {
        aboutOpening: (ticket) => [
          ...followersOf(ticket).map((reader) => mailOf(network, 'ticketReceived', ticket, ticket.description, reader)),
          ...others(staff, ticket.description).map((reader) =>
            mailOf(network, 'ticketOpened', ticket, ticket.description, reader),
          ),
        ],
        aboutEntry(ticket, entry) {
          const readers = others([...followersOf(ticket), ...(entry.isFromStaff ? [] : staff)], entry);
          const template = hasContent(entry) ? 'ticketCommented' : 'ticketStatusChanged';
          return readers.map((reader) => mailOf(network, template, ticket, entry, reader));
        },
      };
    },
  };
}

/** Each once, without the author. */
function others(readers: readonly Reader[], { author }: Message): Reader[] {
  return [...new Map(readers.map((reader) => [reader.email, reader])).values()].filter(({ id }) => id !== author.id);
}
