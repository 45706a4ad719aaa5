import type { PlateStore } from '~/domain/machines/plates';
import { batchesOf } from '../columns';
import type { Database } from '../database';
import { comparable } from '../folding';
import type { MachineTables } from './tables';

export function createSqlPlates(database: Database): PlateStore {
  const db = () => database.query<MachineTables>();
  const plates = () => db().selectFrom('machine_plates').select(['model', 'serial_number as serialNumber']);

  return {
    byCode: (code) => plates().where('code', '=', comparable(code)).executeTakeFirst(),
    all: () => plates().select('code').execute(),
    async models() {
      const rows = await db().selectFrom('machine_plates').select('model').distinct().orderBy('model').execute();
      return rows.map(({ model }) => model);
    },
    async remember(machines) {
      for (const batch of batchesOf(machines)) {
        await db()
          .insertInto('machine_plates')
          .values(batch.map(({ code, model, serialNumber }) => ({ code, model, serial_number: serialNumber })))
          .onConflict((conflict) =>
            conflict.column('code').doUpdateSet(({ ref }) => ({
              model: ref('excluded.model'),
              serial_number: ref('excluded.serial_number'),
            })),
          )
          .execute();
      }
    },
  };
}
