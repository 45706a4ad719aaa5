import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { originalKey } from '~/domain/desk/mail/incoming-mail';
import type { Person } from '~/domain/directory/person';
import { enquiryFileKey, enquiryFilePath, plainFileName } from '~/domain/enquiries/attachments';
import { isEmailAddress, typedEmail } from '~/domain/shared/email-address';
import { mapLocalized } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import type { Message, Ticket } from '~/domain/tickets/ticket';
import { uploadKey } from '~/domain/tickets/uploads';
import { beyondReach, type Keepers } from './elsewhere';
import { holdingsOf, mayAnswerFor, type HoldingPorts, type Holdings } from './holdings';
import type { Identity } from './traces';
import { isTheirs } from './without-person';

export interface PersonExport {
  /** To be handed to the person: it holds no secret, and nothing that only concerns others. */
  readonly data: Readonly<Record<string, unknown>>;
  /** What they sent in, by its key in the file store and its path in an export. */
  readonly files: readonly { readonly key: string; readonly path: string }[];
  readonly notes: readonly string[];
  readonly isEmpty: boolean;
}

export type ExportPerson = (actor: Actor, email: string) => Promise<Result<PersonExport, 'forbidden' | 'invalid'>>;

interface Ports extends HoldingPorts {
  readonly signer: Pick<Signer, 'fingerprint'>;
  readonly write: Write;
}

const REFERENCE_LENGTH = 16;

/** Stands for an address in the audit trail, which must not keep the address itself. */
export function referenceOf(email: string, signer: Pick<Signer, 'fingerprint'>): string {
  return `person ${signer.fingerprint('person', email).slice(0, REFERENCE_LENGTH)}`;
}

/** Their own, and the answers to a ticket that they opened. */
function messagesFor({ ids }: Identity, { description, entries }: Ticket): Message[] {
  const isOwn = ({ author }: Message): boolean => ids.includes(author.id);
  return [
    ...(isOwn(description) ? [description] : []),
    ...entries.filter((entry) => isOwn(entry) || (entry.isFromStaff && isOwn(description))),
  ];
}

/** A link in a mail may set a password or open a file. */
const withoutLinks = (text: string): string => text.replaceAll(/https?:\/\/\S+/g, '[link]');

function profileOf(person: Person): object {
  const memberships = person.memberships.map(({ invitation, ...rest }) => ({
    ...rest,
    invitedUntil: invitation?.expiresAt,
  }));
  return { ...person, memberships };
}

function dataOf({
  who,
  person,
  account,
  leftoverPerson,
  staffMember,
  history,
  handovers,
  tickets,
  enquiries,
  leadNotes,
  webhooks,
  subscriptions,
  mails,
  arrivedMails,
  paperRequests,
  maintenance,
  acknowledgements,
  deeds,
}: Holdings): PersonExport['data'] {
  const ownOnly = (email: string): string | undefined => (isTheirs(who, email) ? email : undefined);
  return {
    account: account && {
      email: account.email,
      firstName: account.firstName,
      lastName: account.lastName,
      hasAuthenticator: account.authenticatorSecret !== undefined,
    },
    profile: person && profileOf(person),
    earlierProfile: leftoverPerson && profileOf(leftoverPerson),
    staff: staffMember && { ...staffMember, invitation: undefined },
    accessHistory: history.map(({ personId: _id, personEmail, actorEmail, ...event }) => ({
      ...event,
      about: ownOnly(personEmail),
      by: ownOnly(actorEmail),
    })),
    ticketHandovers: handovers.map(({ at, organizationId, leaver, tickets: count }) => ({
      at,
      organizationId,
      tickets: count,
      direction: who.ids.includes(leaver.id) ? 'given' : 'received',
    })),
    tickets: tickets.map((ticket) => {
      const { id, subject, status, createdAt, organization, machine } = ticket;
      return { id, subject, status, createdAt, organization, machine, messages: messagesFor(who, ticket) };
    }),
    enquiries,
    notesOnEnquiries: leadNotes.map(({ author: _author, ...note }) => note),
    passedOn: webhooks.map(({ type, target, createdAt, deliveredAt }) => ({ type, target, createdAt, deliveredAt })),
    subscriptions: subscriptions.map(({ id: _id, ...subscription }) => subscription),
    mail: mails.map(({ postedAt, mail }) => ({ postedAt, subject: mail.subject, text: withoutLinks(mail.text) })),
    mailSent: arrivedMails.map(({ at, key, ticketId }) => ({ at, ticketId, file: originalKey(key) })),
    paperRequests,
    maintenance: maintenance.map(({ code, names, doneOn, note }) => ({ machine: code, work: names, doneOn, note })),
    acknowledgedBulletins: acknowledgements.map(({ code, wordings = {}, at }) => ({
      machine: code,
      bulletin: mapLocalized(wordings, ({ title }) => title),
      at,
    })),
    changesToContent: deeds,
  };
}

function filesOf({ who, tickets, enquiries, arrivedMails }: Holdings): PersonExport['files'] {
  const ofTickets = tickets.flatMap((ticket) =>
    messagesFor(who, ticket)
      .flatMap(({ attachments }) => attachments)
      .map(({ id, fileName }) => ({
        key: uploadKey(id),
        path: `tickets/${ticket.id}/${id}-${plainFileName(fileName)}`,
      })),
  );
  const ofEnquiries = enquiries
    .flatMap(({ details }) => details?.files ?? [])
    .map((file) => ({ key: enquiryFileKey(file), path: `enquiries/${enquiryFilePath(file)}` }));
  const mails = arrivedMails.map(({ key }) => ({ key: originalKey(key), path: originalKey(key) }));
  return [...ofTickets, ...ofEnquiries, ...mails];
}

export function createPersonExport(ports: Ports, keepers: Keepers): ExportPerson {
  return async (actor, given) => {
    if (!may(actor, 'manage-personal-data')) return fail('forbidden');
    const email = typedEmail(given);
    if (!isEmailAddress(email)) return fail('invalid');
    const holdings = await holdingsOf(email, ports);
    if (!mayAnswerFor(actor, holdings)) return fail('forbidden');
    const data = dataOf(holdings);
    const notes = beyondReach(keepers, 'read');
    const isEmpty = Object.values(data)
      .flat()
      .every((held) => held === undefined);
    return ports.write<PersonExport, never>(actor, 'manage-personal-data', async (note) => {
      note({ action: 'export-person', subject: referenceOf(email, ports.signer) });
      return ok({ data: { email, ...data, notRead: notes }, files: filesOf(holdings), notes, isEmpty });
    });
  };
}
