import { Temporal } from 'temporal-polyfill';
import type { Sites } from '~/domain/content/sites';
import type { AddressBook } from '~/domain/directory/address-book';
import type { MachineStore } from '~/domain/machines/machine-store';
import type { Outbox } from '~/domain/mail/mail';
import { groupedBy } from '~/domain/shared/grouped-by';
import { inLanguage, type Language } from '~/domain/shared/language';
import type { Transactions } from '~/domain/shared/transactions';
import { dueWorkOf, type MaintenanceStore } from './maintenance';
import { addresseesOf, machineLine, mailTo, ownersOf } from './owner-mail';

interface Ports {
  readonly maintenanceStore: MaintenanceStore;
  readonly machineStore: Pick<MachineStore, 'all'>;
  readonly addressBook: Pick<AddressBook, 'membersWith'>;
  readonly sites: Pick<Sites, 'network'>;
  readonly fallbackLanguage: Language;
  readonly outbox: Outbox;
  readonly transactions: Transactions;
  readonly today: () => string;
}

const NOTICE_DAYS = 14;

/** Mails each due date once, on any number of servers. A person gets one mail for all that has come near. */
export async function remindOfMaintenance(ports: Ports): Promise<void> {
  const { maintenanceStore: store, machineStore, addressBook, sites, fallbackLanguage, outbox, transactions } = ports;
  const plans = await store.plans();
  if (plans.length === 0) return;
  const horizon = Temporal.PlainDate.from(ports.today()).add({ days: NOTICE_DAYS }).toString();
  const logs = groupedBy(await store.log(), ({ code }) => code);
  const near = (await machineStore.all()).flatMap((machine) =>
    dueWorkOf(machine, plans, logs.get(machine.code) ?? []).flatMap(({ plan, dueOn }) => {
      const key = [machine.code, machine.organizationId, plan.id, dueOn].join(' ');
      return dueOn !== undefined && dueOn <= horizon ? [{ key, machine, plan, dueOn }] : [];
    }),
  );
  const open = new Set(await store.unreminded(near.map(({ key }) => key)));
  const machines = new Set(near.filter(({ key }) => open.has(key)).map(({ machine }) => machine));
  const [addressees, network] = [addresseesOf(await ownersOf([...machines], addressBook)), await sites.network()];

  await transactions.atomically(async () => {
    const marked = new Set(await store.markReminded([...open]));
    const due = groupedBy(
      near.filter(({ key }) => marked.has(key)),
      ({ machine }) => machine.code,
    );
    for (const addressee of addressees) {
      const wanted = { language: addressee.language, fallbackLanguage };
      const day = new Intl.DateTimeFormat(addressee.language, { dateStyle: 'long', timeZone: 'UTC' });
      const work = addressee.machines
        .flatMap(({ code }) => due.get(code) ?? [])
        .map(
          ({ machine, plan, dueOn }) =>
            `${day.format(new Date(dueOn))}: ${inLanguage(plan.names, wanted)}\n${machineLine(machine)}`,
        )
        .join('\n\n');
      if (work) await outbox.post({ ...mailTo(network, addressee), template: 'maintenanceDue', values: { work } });
    }
  });
}
