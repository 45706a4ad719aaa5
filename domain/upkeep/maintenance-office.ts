import { may, type Actor } from '~/domain/access/actor';
import type { Write } from '~/domain/access/write';
import { modelKey } from '~/domain/machines/machine';
import type { MachineStore } from '~/domain/machines/machine-store';
import type { Plates } from '~/domain/machines/plates';
import { canonicalJson } from '~/domain/shared/canonical-json';
import type { FieldErrors } from '~/domain/shared/field-errors';
import type { Ids } from '~/domain/shared/ids';
import { inLanguage, preferring, type Language } from '~/domain/shared/language';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import type { MaintenancePlan, MaintenanceStore } from './maintenance';
import { readPlan, readWork, type Form } from './upkeep-forms';

type Refusal = 'forbidden' | 'notFound' | 'conflict' | FieldErrors;

export interface KeptPlan extends MaintenancePlan {
  /** Stands for it as it is now. */
  readonly seen: string;
}

export interface MaintenanceOffice {
  plans(actor: Actor): Promise<Result<KeptPlan[], 'forbidden'>>;
  /** It is new without the form's `id` and `seen`. */
  savePlan(actor: Actor, form: Form): Promise<Result<void, Refusal>>;
  removePlan(actor: Actor, id: string, seen: string): Promise<Result<void, Refusal>>;
  /** Work of the maker's own technician, on the machine of the form's `serialNumber`. */
  log(actor: Actor, planId: string, form: Form): Promise<Result<void, Refusal>>;
}

interface Ports {
  readonly maintenanceStore: MaintenanceStore;
  readonly machineStore: Pick<MachineStore, 'all'>;
  readonly plates: Pick<Plates, 'knownModels'>;
  readonly fallbackLanguage: Language;
  /** Its transactions take turns. */
  readonly write: Write;
  readonly ids: Ids;
  readonly today: () => string;
}

export function createMaintenanceOffice(ports: Ports): MaintenanceOffice {
  const { maintenanceStore: store, machineStore, plates, fallbackLanguage, write, ids, today } = ports;

  const nameOf = ({ model, names }: MaintenancePlan): string =>
    `${model}, ${inLanguage(names, preferring(fallbackLanguage))}`;
  const planOf = async (id: string): Promise<MaintenancePlan | undefined> =>
    (await store.plans()).find((plan) => plan.id === id);

  return {
    plans: async (actor) =>
      may(actor, 'manage-machines')
        ? ok((await store.plans()).map((plan) => ({ ...plan, seen: canonicalJson(plan) })))
        : fail('forbidden'),
    async savePlan(actor, form) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const read = readPlan(form, await plates.knownModels(), fallbackLanguage);
      if (!read.ok) return read;
      return write<void, Refusal>(actor, 'manage-machines', async (note) => {
        const known = form['id'] ? await planOf(form['id']) : { id: ids.next(), createdOn: today() };
        if (!known) return fail('notFound');
        if (form['id'] && form['seen'] !== canonicalJson(known)) return fail('conflict');
        const plan = { ...known, ...read.value };
        await store.savePlan(plan);
        note({ action: 'save-maintenance-plan', subject: nameOf(plan), detail: `${plan.months} months` });
        return ok();
      });
    },
    removePlan: (actor, id, seen) =>
      write<void, Refusal>(actor, 'manage-machines', async (note) => {
        const plan = await planOf(id);
        if (!plan) return fail('notFound');
        if (seen !== canonicalJson(plan)) return fail('conflict');
        await store.removePlan(id);
        note({ action: 'remove-maintenance-plan', subject: nameOf(plan) });
        return ok();
      }),
    async log(actor, planId, form) {
      if (!may(actor, 'manage-machines')) return fail('forbidden');
      const [plan, work] = [await planOf(planId), readWork(form, today())];
      if (!plan) return fail('notFound');
      if (!work.ok) return work;
      const machine = (await machineStore.all()).find(
        ({ model, serialNumber }) =>
          serialNumber === form['serialNumber']?.trim() && modelKey(model) === modelKey(plan.model),
      );
      if (!machine) return fail({ serialNumber: textKey('staff.upkeep.errors.machine') });
      const { code, organizationId, serialNumber } = machine;
      return write<void, Refusal>(actor, 'manage-machines', async (note) => {
        await store.add({ ...work.value, id: ids.next(), code, organizationId, planId, names: plan.names });
        note({ action: 'log-maintenance', subject: `machine ${serialNumber}`, detail: nameOf(plan) });
        return ok();
      });
    },
  };
}
