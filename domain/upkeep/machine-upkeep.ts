import type { AddressBook } from '~/domain/directory/address-book';
import type { Inventory, OwnedMachine, Owner } from '~/domain/machines/inventory';
import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { FieldErrors } from '~/domain/shared/field-errors';
import type { Ids } from '~/domain/shared/ids';
import { bestLanguage, inLanguage, type Language, type LanguagePreference } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { addresses, type Bulletin, type BulletinStore, type Wording } from './bulletin';
import { dueWorkOf, type MaintenanceStore } from './maintenance';
import { readWork, type Form } from './upkeep-forms';

export interface ShownBulletin extends Wording, Pick<Bulletin, 'id' | 'kind'> {
  readonly language: Language;
  readonly sentAt: Timestamp;
  readonly acknowledged?: { readonly name?: string; readonly at: Timestamp };
}

export interface ShownWork {
  readonly id: string;
  readonly name: string;
  readonly doneOn: string;
  /** A former owner's are left out. */
  readonly note?: string;
  readonly by?: string;
  readonly mayRemove: boolean;
}

export interface UpkeepView {
  readonly bulletins: readonly ShownBulletin[];
  readonly due: readonly { readonly planId: string; readonly name: string; readonly dueOn?: string }[];
  readonly log: readonly ShownWork[];
  readonly today: string;
}

type Member = Owner & { readonly id: string };
type Outcome = Promise<Result<void, 'notFound' | FieldErrors>>;

/** A machine's bulletins and maintenance, for its owner. */
export interface MachineUpkeep {
  /** Of a machine that the inventory has given to its owner. */
  view(machine: OwnedMachine, wanted: LanguagePreference): Promise<UpkeepView>;
  acknowledge(user: Member, code: string, bulletinId: string): Outcome;
  log(user: Member, code: string, planId: string, form: Form): Outcome;
  /** Only an entry that their own organization made. */
  unlog(user: Member, code: string, id: string): Outcome;
}

interface Ports {
  readonly bulletinStore: BulletinStore;
  readonly maintenanceStore: MaintenanceStore;
  readonly inventory: Pick<Inventory, 'byCode'>;
  readonly addressBook: Pick<AddressBook, 'people'>;
  readonly ids: Ids;
  readonly clock: Clock;
  readonly today: () => string;
}

export function createMachineUpkeep(ports: Ports): MachineUpkeep {
  const { bulletinStore, maintenanceStore, inventory, addressBook, ids, clock, today } = ports;

  const bulletinsFor = async (machine: OwnedMachine): Promise<Bulletin[]> =>
    (await bulletinStore.all()).filter((bulletin) => bulletin.sentAt && addresses(bulletin, machine));

  return {
    async view(machine, wanted) {
      const [given, log] = [await bulletinStore.acknowledgementsFor(machine), await maintenanceStore.log(machine.code)];
      const isOwn = ({ organizationId }: Pick<OwnedMachine, 'organizationId'>): boolean =>
        organizationId === machine.organizationId;
      const personIds = [...new Set([...given, ...log.filter(isOwn)].flatMap(({ personId }) => personId ?? []))];
      const names = new Map(
        (personIds.length > 0 ? await addressBook.people(personIds) : []).map(({ id, name }) => [id, name]),
      );
      return {
        today: today(),
        bulletins: (await bulletinsFor(machine)).map(({ id, kind, wordings, sentAt = '' }) => {
          const language = bestLanguage(wordings, wanted) ?? wanted.language;
          const own = given.find(({ bulletinId }) => bulletinId === id);
          const acknowledged = own && { at: own.at, name: names.get(own.personId) };
          return { id, kind, sentAt, language, acknowledged, title: '', text: '', ...wordings[language] };
        }),
        due: dueWorkOf(machine, await maintenanceStore.plans(), log).map(({ plan, dueOn }) => ({
          dueOn,
          planId: plan.id,
          name: inLanguage(plan.names, wanted) ?? '',
        })),
        log: log.map((entry) => ({
          id: entry.id,
          doneOn: entry.doneOn,
          name: inLanguage(entry.names, wanted) ?? '',
          mayRemove: isOwn(entry) && entry.personId !== undefined,
          ...(isOwn(entry) && { note: entry.note, by: names.get(entry.personId ?? '') }),
        })),
      };
    },

    async acknowledge(user, code, bulletinId) {
      const machine = await inventory.byCode(user, code);
      if (!machine || !(await bulletinsFor(machine)).some(({ id }) => id === bulletinId)) return fail('notFound');
      const { organizationId } = machine;
      await bulletinStore.acknowledge({ bulletinId, code, organizationId, personId: user.id, at: timestamp(clock) });
      return ok();
    },

    async log(user, code, planId, form) {
      const machine = await inventory.byCode(user, code);
      const due =
        machine && dueWorkOf(machine, await maintenanceStore.plans(), []).find(({ plan }) => plan.id === planId);
      if (!machine || !due) return fail('notFound');
      const work = readWork(form, today());
      if (!work.ok) return work;
      const { doneOn, note } = work.value;
      const isRepeat = (await maintenanceStore.log(code)).some(
        (entry) => entry.planId === planId && entry.doneOn === doneOn && entry.note === note,
      );
      const entry = { id: ids.next(), code, planId, doneOn, note, names: due.plan.names, personId: user.id };
      if (!isRepeat) await maintenanceStore.add({ ...entry, organizationId: machine.organizationId });
      return ok();
    },

    async unlog(user, code, id) {
      const machine = await inventory.byCode(user, code);
      const entry = machine && (await maintenanceStore.log(code)).find((one) => one.id === id);
      if (!entry?.personId || entry.organizationId !== machine?.organizationId) return fail('notFound');
      await maintenanceStore.remove(id);
      return ok();
    },
  };
}
