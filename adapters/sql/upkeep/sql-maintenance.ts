import type { MaintenanceEntry, MaintenancePlan, MaintenanceStore } from '~/domain/upkeep/maintenance';
import { storedEntry, storedPlan } from '~/domain/upkeep/stored';
import { batchesOf, toJson, type Json } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';

export interface MaintenanceTables {
  maintenance_plans: { id: string; document: Json<MaintenancePlan> };
  maintenance_log: { id: string; code: string; document: Json<MaintenanceEntry> };
  maintenance_reminders: { key: string };
}

export function createSqlMaintenance(database: Database): MaintenanceStore {
  const db = () => database.query<MaintenanceTables>();

  async function keysOf(
    keys: readonly string[],
    find: (batch: string[]) => Promise<{ key: string }[]>,
  ): Promise<string[]> {
    const found: string[] = [];
    for (const batch of batchesOf(keys)) found.push(...(await find(batch)).map(({ key }) => key));
    return found;
  }

  return {
    plans: () => documentsOf(storedPlan, db().selectFrom('maintenance_plans').select('document').orderBy('id')),
    async savePlan(plan) {
      const row = { id: plan.id, document: toJson(plan) };
      await db()
        .insertInto('maintenance_plans')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
    },
    async removePlan(id) {
      await db().deleteFrom('maintenance_plans').where('id', '=', id).execute();
    },
    log(code) {
      const all = db().selectFrom('maintenance_log').select('document');
      return documentsOf(storedEntry, code === undefined ? all : all.where('code', '=', code));
    },
    async add(entry) {
      await db()
        .insertInto('maintenance_log')
        .values({ id: entry.id, code: entry.code, document: toJson(entry) })
        .execute();
    },
    async remove(id) {
      await db().deleteFrom('maintenance_log').where('id', '=', id).execute();
    },
    async unreminded(keys) {
      const reminders = db().selectFrom('maintenance_reminders').select('key');
      const marked = new Set(await keysOf(keys, (batch) => reminders.where('key', 'in', batch).execute()));
      return keys.filter((key) => !marked.has(key));
    },
    markReminded: (keys) =>
      keysOf(keys, (batch) =>
        db()
          .insertInto('maintenance_reminders')
          .values(batch.map((key) => ({ key })))
          .onConflict((conflict) => conflict.doNothing())
          .returning('key')
          .execute(),
      ),
  };
}
