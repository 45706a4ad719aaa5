import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { originalKey, settled } from '~/domain/desk/mail/incoming-mail';
import { changeOf, erase } from '~/domain/directory/decision';
import type { LeaverTickets } from '~/domain/directory/leaver-tickets';
import { administeredBy, type Person } from '~/domain/directory/person';
import type { Registrar } from '~/domain/directory/registrar';
import { CONFLICT, untilSettled } from '~/domain/directory/until-settled';
import { enquiryFileKey } from '~/domain/enquiries/attachments';
import type { DetailsStore } from '~/domain/enquiries/enquiry';
import type { HoldingStore } from '~/domain/enquiries/forwarding';
import type { Accounts } from '~/domain/identity/accounts';
import type { FileStore } from '~/domain/media/file-store';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { isEmailAddress, typedEmail } from '~/domain/shared/email-address';
import type { Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Signer } from '~/domain/shared/signer';
import type { Texts } from '~/domain/shared/texts';
import { beyondReach, type Keepers } from './elsewhere';
import { holdingsOf, mayAnswerFor, type HoldingPorts, type Holdings } from './holdings';
import { referenceOf } from './person-export';
import { withoutPerson } from './without-person';

export interface Erasure {
  /** As the audit trail has it. */
  readonly reference: string;
  /** How many records of each kind were removed, or rid of them. */
  readonly counts: Readonly<Record<string, number>>;
  /** What is still held, and what is left to do. */
  readonly notes: readonly string[];
}

export type ErasePerson = (actor: Actor, email: string) => Promise<Result<Erasure, 'forbidden' | 'invalid'>>;

interface Ports extends HoldingPorts {
  readonly registrar: Registrar;
  readonly leaverTickets: LeaverTickets;
  readonly accounts: Pick<Accounts, 'remove'>;
  readonly heldEnquiries: HoldingStore;
  readonly detailsStore: DetailsStore;
  readonly fileStore: Pick<FileStore, 'remove'>;
  readonly signer: Pick<Signer, 'fingerprint'>;
  readonly texts: Texts;
  readonly fallbackLanguage: Language;
  /** The mail about a leaver's tickets asks the content source for the site's address. */
  readonly isContentRemote: boolean;
  readonly clock: Clock;
  readonly write: Write;
}

export function describeErased(counts: Erasure['counts']): string {
  const erased = Object.entries(counts).filter(([, count]) => count > 0);
  return erased.map(([kind, count]) => `${kind}: ${count}`).join(', ') || 'nothing was held';
}

export function createPersonErasure(ports: Ports, keepers: Keepers): ErasePerson {
  const { directory, registrar, leaverTickets, accounts, heldEnquiries, detailsStore, subscriberStore, traces } = ports;

  /** Unlike leaving, it is not refused to the last administrator: the person has a right to it. */
  async function leave({ id }: Person, placeholder: string): Promise<string[]> {
    const person = await untilSettled(async () => {
      const [current] = await directory.people.byIds([id]);
      if (!current) return undefined;
      const change = changeOf(erase({ ...current, email: placeholder }), '', timestamp(ports.clock));
      return (await registrar.record({ ...change, person: current })).ok ? current : CONFLICT;
    });
    if (!person) return [];

    const nameless = { ...person, firstName: placeholder, lastName: '', email: '' };
    const handedOver = await leaverTickets.pass(nameless, erase(nameless), nameless);
    const notes =
      handedOver === 'failed' ? ['Their open tickets were not passed to a colleague: the service did not answer.'] : [];
    for (const { id: organizationId, name } of await directory.organizations.byIds(administeredBy(person))) {
      const others = await directory.people.membersOf(organizationId, 'administrator');
      if (others.length === 0) notes.push(`${name} has no administrator now.`);
    }
    return notes;
  }

  async function eraseHere(held: Holdings, placeholder: string): Promise<Erasure['counts']> {
    const { who, person, leftoverPerson, account, staffMember, enquiries, subscriptions } = held;
    const without = withoutPerson(who, placeholder);
    const here = new Set((await heldEnquiries.all()).map(({ id }) => id));
    if (account) await accounts.remove(account.subject);
    if (leftoverPerson)
      await ports.leftoverDirectory?.people.commit({ person: leftoverPerson, erase: true, audit: [] });
    if (staffMember) await ports.staffStore.remove(staffMember.id);
    for (const { id } of subscriptions) await subscriberStore.remove(id);
    for (const { id } of enquiries) {
      await heldEnquiries.remove(id);
      await detailsStore.remove(id);
    }
    for (const { eventId } of held.webhooks) await ports.deliveryStore.removeEvent(eventId);
    for (const mail of held.arrivedMails) await ports.arrivalLog.replace(settled({ ...mail, from: '' }));
    for (const { id } of held.paperRequests) await ports.paperStore.remove(id);
    await traces.expireUploads(who.ids);
    const cases = await traces.cases(who.ids).rewrite(without.case);
    return {
      accounts: person || leftoverPerson || account || staffMember ? 1 : 0,
      enquiries: enquiries.filter(({ id }) => here.has(id)).length,
      subscriptions: subscriptions.length,
      'requests for paper': held.paperRequests.length,
      notes:
        held.leadNotes.length +
        (await traces.leadNotes.rewrite(without.note)) +
        (await traces.maintenance.rewrite(without.work)),
      webhooks: held.webhooks.length,
      mails: held.arrivedMails.length + (await traces.mails.rewrite(without.mail)),
      tickets: await traces.tickets(who.ids).rewrite(without.ticket),
      'internal records of tickets': cases,
      'history entries':
        (await traces.directoryHistory.rewrite(without.entry)) + (await traces.handovers.rewrite(without.handover)),
    };
  }

  async function whatRemains({
    enquiries,
    mentioningEnquiries,
    tickets,
    deeds,
    webhooks,
  }: Holdings): Promise<string[]> {
    const here = new Set((await heldEnquiries.all()).map(({ id }) => id));
    const remote = enquiries.filter(({ id }) => !here.has(id));
    const listing = (note: string, records: readonly { readonly id: string }[]): string[] =>
      records.length > 0 ? [`${note}: ${records.map(({ id }) => id).join(', ')}.`] : [];
    return [
      ...beyondReach(keepers, 'erased'),
      ...listing(`These enquiries are held by ${keepers.enquiries}, and could not be erased from here`, remote),
      ...listing("These enquiries are other people's, mention the address, and stay", mentioningEnquiries),
      ...listing('These tickets keep their messages and files, without the full name and the address', tickets),
      ...[...new Set(webhooks.map(({ target }) => target))].map(
        (target) => `The webhook target "${target}" was told of them; erase them there too.`,
      ),
      ...(deeds.length > 0 ? [`The audit trail keeps its entries that name them as staff: ${deeds.length}.`] : []),
    ];
  }

  return async (actor, given) => {
    if (!may(actor, 'manage-personal-data')) return fail('forbidden');
    const email = typedEmail(given);
    if (!isEmailAddress(email)) return fail('invalid');
    const held = await holdingsOf(email, ports);
    const isOneself = actor.staffId !== undefined && actor.staffId === held.staffMember?.id;
    if (isOneself || !mayAnswerFor(actor, held)) return fail('forbidden');
    const { person } = held;
    const placeholder = ports.texts.translate(person?.language ?? ports.fallbackLanguage, 'tickets.formerUser');
    const notes = await whatRemains(held);

    // What no transaction should wait for goes first. If the rest fails, running it again still finds the person.
    for (const file of held.enquiries.flatMap(({ details }) => details?.files ?? []))
      await ports.fileStore.remove(enquiryFileKey(file));
    for (const { key } of held.arrivedMails) await ports.fileStore.remove(originalKey(key));
    const leavesRemotely = ports.isContentRemote || keepers.directory !== undefined || keepers.tickets !== undefined;
    if (person && leavesRemotely) notes.push(...(await leave(person, placeholder)));

    return ports.write<Erasure, never>(actor, 'manage-personal-data', async (note) => {
      if (person && !leavesRemotely) notes.push(...(await leave(person, placeholder)));
      const counts = await eraseHere(held, placeholder);
      const reference = referenceOf(email, ports.signer);
      note({ action: 'erase-person', subject: reference, detail: describeErased(counts) });
      return ok({ reference, counts, notes });
    });
  };
}
