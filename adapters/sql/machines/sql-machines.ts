import type { Kysely } from 'kysely';
import type { MachineStore } from '~/domain/machines/machine-store';
import { storedMachine } from '~/domain/machines/stored';
import { batchesOf } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import { comparable } from '../folding';
import { machineRowOf } from './machine-rows';
import { createSqlPlates } from './sql-plates';
import type { MachineTables } from './tables';

export function createSqlMachines(database: Database): MachineStore {
  const db = (): Kysely<MachineTables> => database.query();
  const machines = () => db().selectFrom('machines').select('document');

  return {
    ownedBy: async (_caller, organizationIds) =>
      organizationIds.length === 0
        ? []
        : documentsOf(storedMachine, machines().where('organization_id', 'in', organizationIds)),
    modelBehind: async (code) =>
      (await documentsOf(storedMachine, machines().where('code', '=', comparable(code))))[0]?.model,
    all: () => documentsOf(storedMachine, machines()),
    change: (saved, removedCodes) =>
      database.atomically(async () => {
        for (const codes of batchesOf([...removedCodes, ...saved.map(({ code }) => code)])) {
          await db().deleteFrom('machines').where('code', 'in', codes).execute();
        }
        for (const batch of batchesOf(saved))
          await db().insertInto('machines').values(batch.map(machineRowOf)).execute();
        await createSqlPlates(database).remember(saved);
      }),
  };
}
