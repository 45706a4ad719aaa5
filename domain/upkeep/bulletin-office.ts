import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import type { Sites } from '~/domain/content/sites';
import type { AddressBook } from '~/domain/directory/address-book';
import type { Machine } from '~/domain/machines/machine';
import type { MachineStore } from '~/domain/machines/machine-store';
import type { Plates } from '~/domain/machines/plates';
import type { Outbox } from '~/domain/mail/mail';
import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { FieldErrors } from '~/domain/shared/field-errors';
import type { Ids } from '~/domain/shared/ids';
import { inLanguage, preferring, type Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { addresses, type Bulletin, type BulletinStore } from './bulletin';
import { addresseesOf, machineLine, mailTo, ownersOf, type Owner } from './owner-mail';
import { readBulletin, type Form } from './upkeep-forms';

export interface ReachedMachine {
  readonly machine: Machine;
  readonly organizationName: string;
  /** Empty where no mail can tell of it. */
  readonly emails: readonly string[];
  readonly acknowledged?: { readonly name?: string; readonly at: Timestamp };
}

export interface Reach {
  readonly bulletin: Bulletin;
  /** Those that lack an acknowledgement first. */
  readonly machines: readonly ReachedMachine[];
  readonly people: number;
  /** How many of them read a language that it is not written in. */
  readonly untranslated: Readonly<Partial<Record<Language, number>>>;
}

type Refusal = 'forbidden' | 'notFound' | 'conflict';

export interface BulletinOffice {
  all(actor: Actor): Promise<Result<Bulletin[], 'forbidden'>>;
  reach(actor: Actor, id: string): Promise<Result<Reach, Refusal>>;
  /** A draft, which is new without the form's `id` and `version`. */
  save(actor: Actor, form: Form): Promise<Result<Bulletin, Refusal | FieldErrors>>;
  send(actor: Actor, id: string, version: number): Promise<Result<void, Refusal>>;
  /** Also takes a sent one off the machines. */
  remove(actor: Actor, id: string, version: number): Promise<Result<void, Refusal>>;
}

interface Ports {
  readonly bulletinStore: BulletinStore;
  readonly machineStore: Pick<MachineStore, 'all'>;
  readonly plates: Pick<Plates, 'knownModels'>;
  readonly addressBook: AddressBook;
  readonly sites: Pick<Sites, 'network'>;
  readonly fallbackLanguage: Language;
  readonly outbox: Outbox;
  /** Its transactions take turns. */
  readonly write: Write;
  readonly ids: Ids;
  readonly clock: Clock;
}

export function createBulletinOffice(ports: Ports): BulletinOffice {
  const { bulletinStore, machineStore, plates, addressBook, sites, fallbackLanguage, outbox, write, ids, clock } =
    ports;

  const titleOf = ({ wordings }: Bulletin): string => inLanguage(wordings, preferring(fallbackLanguage))?.title ?? '';

  async function find(actor: Actor, id: string): Promise<Result<Bulletin, Refusal>> {
    if (!may(actor, 'manage-machines')) return fail('forbidden');
    const bulletin = (await bulletinStore.all()).find((one) => one.id === id);
    return bulletin ? ok(bulletin) : fail('notFound');
  }

  const ownersReachedBy = async (bulletin: Bulletin): Promise<Owner[]> =>
    ownersOf(
      (await machineStore.all()).filter((machine) => addresses(bulletin, machine)),
      addressBook,
    );

  return {
    all: async (actor) => (may(actor, 'manage-machines') ? ok(await bulletinStore.all()) : fail('forbidden')),

    async reach(actor, id) {
      const found = await find(actor, id);
      if (!found.ok) return found;
      const bulletin = found.value;
      const [owners, given] = [await ownersReachedBy(bulletin), await bulletinStore.acknowledgementsOf(id)];
      const people = await addressBook.people([...new Set(given.map(({ personId }) => personId))]);
      const names = new Map([...people, ...(await addressBook.allOrganizations())].map((one) => [one.id, one.name]));
      const acknowledged = new Map(
        given.map(({ code, organizationId, personId, at }) => [
          code + organizationId,
          { at, name: names.get(personId) },
        ]),
      );
      const machines = owners.flatMap(({ organizationId, machines: own, people: readers }) =>
        own.map((machine) => ({
          machine,
          organizationName: names.get(organizationId) ?? '',
          emails: readers.map(({ email }) => email),
          acknowledged: acknowledged.get(machine.code + organizationId),
        })),
      );
      const addressees = addresseesOf(owners);
      const untranslated: Partial<Record<Language, number>> = {};
      for (const { language } of addressees)
        if (!bulletin.wordings[language]) untranslated[language] = (untranslated[language] ?? 0) + 1;
      const inOrder = machines.toSorted(
        (a, b) =>
          Number(!b.acknowledged) - Number(!a.acknowledged) || a.organizationName.localeCompare(b.organizationName),
      );
      return ok({ bulletin, machines: inOrder, people: addressees.length, untranslated });
    },

    async save(actor, form) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const read = readBulletin(form, await plates.knownModels(), fallbackLanguage);
      if (!read.ok) return read;
      return write<Bulletin, Refusal>(actor, 'manage-machines', async (note) => {
        const fresh = { id: ids.next(), createdAt: timestamp(clock), sentAt: undefined };
        const known = form['id'] ? await find(actor, form['id']) : ok(fresh);
        if (!known.ok) return known;
        const bulletin = { ...known.value, ...read.value, version: (form['id'] ? Number(form['version']) : 0) + 1 };
        if (bulletin.sentAt || !(await bulletinStore.save(bulletin))) return fail('conflict');
        note({ action: 'draft-bulletin', subject: titleOf(bulletin) });
        return ok(bulletin);
      });
    },

    async send(actor, id, version) {
      const found = await find(actor, id);
      if (!found.ok) return found;
      const bulletin = found.value;
      if (bulletin.sentAt || bulletin.version !== version) return fail('conflict');
      const [addressees, network] = [addresseesOf(await ownersReachedBy(bulletin)), await sites.network()];
      return write<void, Refusal>(actor, 'manage-machines', async (note) => {
        if (!(await bulletinStore.save({ ...bulletin, version: version + 1, sentAt: timestamp(clock) })))
          return fail('conflict');
        for (const addressee of addressees) {
          const { title = '', text = '' } =
            inLanguage(bulletin.wordings, { language: addressee.language, fallbackLanguage }) ?? {};
          const values = { title, text, machines: addressee.machines.map(machineLine).join('\n') };
          await outbox.post({ ...mailTo(network, addressee), template: `${bulletin.kind}Bulletin`, values });
        }
        note({ action: 'send-bulletin', subject: titleOf(bulletin), detail: `${addressees.length} mails` });
        return ok();
      });
    },

    remove: (actor, id, version) =>
      write<void, Refusal>(actor, 'manage-machines', async (note) => {
        const found = await find(actor, id);
        if (!found.ok) return found;
        if (found.value.version !== version) return fail('conflict');
        await bulletinStore.remove(id);
        note({ action: found.value.sentAt ? 'withdraw-bulletin' : 'delete-bulletin', subject: titleOf(found.value) });
        return ok();
      }),
  };
}
