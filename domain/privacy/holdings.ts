import { may, type Actor } from '~/domain/access/actor';
import type { AuditTrail, TrailEntry } from '~/domain/access/audit-trail';
import type { ArrivalLog, ArrivedMail } from '~/domain/desk/mail/incoming-mail';
import type { AuditEntry } from '~/domain/directory/audit';
import type { Directory } from '~/domain/directory/directory-port';
import { fullNameOf, type Person } from '~/domain/directory/person';
import type { HandoverRecord } from '~/domain/directory/ticket-handover';
import type { PaperRequest, PaperStore } from '~/domain/documents/paper-requests';
import { senderOf, type Lead } from '~/domain/enquiries/enquiry';
import type { Leads } from '~/domain/enquiries/leads';
import type { Subscriber, SubscriberStore } from '~/domain/enquiries/subscriber';
import type { Account, AccountStore } from '~/domain/identity/embedded/account-store';
import type { StaffMember, StaffStore } from '~/domain/staff/member';
import type { Ticket } from '~/domain/tickets/ticket';
import type { Acknowledgement, Bulletin, BulletinStore } from '~/domain/upkeep/bulletin';
import type { MaintenanceEntry } from '~/domain/upkeep/maintenance';
import type { Delivery, DeliveryStore } from '~/domain/webhooks/webhook';
import type { HeldMail, HeldNote, Identity, Traces } from './traces';
import { isTheirMail, isTheirs, mentionsOf } from './without-person';

/** All that can be read about one person. */
export interface Holdings {
  readonly who: Identity;
  readonly person?: Person;
  readonly leftoverPerson?: Person;
  readonly account?: Account;
  readonly staffMember?: StaffMember;
  readonly history: readonly AuditEntry[];
  readonly handovers: readonly HandoverRecord[];
  readonly tickets: readonly Ticket[];
  readonly enquiries: readonly Lead[];
  /** Other people's, in which their address stands. */
  readonly mentioningEnquiries: readonly Lead[];
  /** What staff wrote on their enquiries. */
  readonly leadNotes: readonly HeldNote[];
  readonly webhooks: readonly Delivery[];
  readonly subscriptions: readonly Subscriber[];
  readonly mails: readonly HeldMail[];
  /** What they sent to the tickets' address. */
  readonly arrivedMails: readonly ArrivedMail[];
  readonly paperRequests: readonly PaperRequest[];
  /** The work that they logged on machines. */
  readonly maintenance: readonly MaintenanceEntry[];
  readonly acknowledgements: readonly (Acknowledgement & Partial<Pick<Bulletin, 'wordings'>>)[];
  /** What they did to the company's content. */
  readonly deeds: readonly TrailEntry[];
}

export interface HoldingPorts {
  readonly directory: Directory;
  /** The database's own, while another is in use: it keeps whoever it had before the move. */
  readonly leftoverDirectory?: Directory;
  readonly accountStore: Pick<AccountStore, 'byEmail'>;
  readonly staffStore: Pick<StaffStore, 'all' | 'remove'>;
  readonly leads: Pick<Leads, 'all'>;
  readonly subscriberStore: SubscriberStore;
  readonly deliveryStore: Pick<DeliveryStore, 'about' | 'removeEvent'>;
  readonly auditTrail: Pick<AuditTrail, 'all'>;
  readonly traces: Traces;
  readonly bulletinStore: Pick<BulletinStore, 'all'>;
  readonly paperStore: Pick<PaperStore, 'from' | 'remove'>;
  readonly arrivalLog: Pick<ArrivalLog, 'from' | 'replace'>;
}

const distinct = (all: readonly (string | undefined)[]): string[] =>
  [...new Set(all)].filter((one): one is string => Boolean(one));

/** An address may have passed from one person to another, and neither is to be taken for the other. */
async function idsAndEmails(
  email: string,
  person: Person | undefined,
  known: readonly { readonly id: string; readonly email: string }[],
  { people }: Directory,
): Promise<Pick<Identity, 'ids' | 'emails'>> {
  const earlier = distinct(known.filter((one) => one.email === email).map(({ id }) => id));
  const living = new Set((await people.byIds(earlier)).map(({ id }) => id));
  const ids = distinct([person?.id, ...earlier.filter((id) => !living.has(id))]);
  const emails = [email];
  for (const former of distinct(known.filter(({ id }) => ids.includes(id)).map((one) => one.email))) {
    if (former !== email && former.includes('@') && !(await people.byEmail(former))) emails.push(former);
  }
  return { ids, emails };
}

export async function holdingsOf(email: string, ports: HoldingPorts): Promise<Holdings> {
  const { directory, accountStore, leads, subscriberStore, auditTrail, traces } = ports;
  const [person, history, handovers] = [
    await directory.people.byEmail(email),
    await traces.directoryHistory.all(),
    await traces.handovers.all(),
  ];
  const contacts = handovers.flatMap(({ leaver, colleague }) => [leaver, colleague]);
  const leftoverPerson = await ports.leftoverDirectory?.people.byEmail(email);
  const known = [
    ...(leftoverPerson ? [leftoverPerson] : []),
    ...history.map(({ personId, personEmail }) => ({ id: personId, email: personEmail })),
    ...contacts,
  ];
  const { ids, emails } = await idsAndEmails(email, person, known, directory);

  const tickets = await traces.tickets(ids).all();
  const authors = tickets.flatMap(({ description, entries }) => [description, ...entries].map(({ author }) => author));
  const names = [
    person && fullNameOf(person),
    ...[...contacts, ...authors].filter(({ id }) => ids.includes(id)).map(({ name }) => name),
  ];
  // One word alone may as well be a common one.
  const who = { ids, emails, names: distinct(names).filter((name) => name.includes(' ')) };

  const mentions = mentionsOf(emails);
  const isMentionedIn = (text = ''): boolean => text.search(mentions) >= 0;
  const staffMember = (await ports.staffStore.all()).find((member) => isTheirs(who, member.email));
  const allLeads = await leads.all();
  const enquiries = allLeads.filter((lead) => isTheirs(who, senderOf(lead)));
  const subscriptions = await Promise.all(emails.map((address) => subscriberStore.byEmail(address)));
  const bulletins = await ports.bulletinStore.all();
  return {
    who,
    person,
    leftoverPerson,
    staffMember,
    tickets,
    account: await accountStore.byEmail(email),
    history: history.filter(({ personId, actorEmail }) => ids.includes(personId) || isTheirs(who, actorEmail)),
    handovers: handovers.filter(({ leaver, colleague }) => ids.includes(leaver.id) || ids.includes(colleague.id)),
    enquiries,
    leadNotes: (await traces.leadNotes.all()).filter(({ leadId }) => enquiries.some(({ id }) => id === leadId)),
    webhooks: await ports.deliveryStore.about([...emails, ...ids]),
    mentioningEnquiries: allLeads.filter(
      (lead) => !isTheirs(who, senderOf(lead)) && Object.values(lead.answers).some(isMentionedIn),
    ),
    subscriptions: subscriptions.filter((one) => one !== undefined),
    mails: (await traces.mails.all()).filter(({ mail }) => isTheirMail(who, mail)),
    paperRequests: await ports.paperStore.from(emails),
    maintenance: (await traces.maintenance.all()).filter(({ personId = '' }) => ids.includes(personId)),
    acknowledgements: (await traces.acknowledgements(ids)).map((given) => ({
      ...given,
      wordings: bulletins.find(({ id }) => id === given.bulletinId)?.wordings,
    })),
    arrivedMails: await ports.arrivalLog.from(emails),
    deeds: (await auditTrail.all()).filter(({ actor, subject }) =>
      [actor, subject].some((name) => name === staffMember?.name || isMentionedIn(name)),
    ),
  };
}

/** The maker's own people are an administrator's to answer for. Otherwise the sales office could erase its administrator. */
export function mayAnswerFor(actor: Actor, { staffMember, person }: Holdings): boolean {
  const isColleague = staffMember !== undefined || (person !== undefined && person.standing !== 'customer');
  return !isColleague || may(actor, 'manage-staff');
}
