import { sql } from 'kysely';
import { readingsOf } from '~/domain/machines/machine-search';
import type { MachineFinder, MachineQuery } from '~/domain/machines/office/machine-finder';
import { storedMachine } from '~/domain/machines/stored';
import type { Database } from '../database';
import { organizationKey } from '../directory/sql-organizations';
import type { DirectoryTables } from '../directory/tables';
import { documentsOf } from '../documents';
import { comparable, holds } from '../folding';
import { directionIn, pagedOf } from '../paging';
import type { MachineTables } from './tables';

export function createSqlMachineFinder(database: Database): MachineFinder {
  const db = () => database.query<MachineTables & Pick<DirectoryTables, 'organizations'>>();
  const machines = () => db().selectFrom('machines').select('document');

  function matching(query: MachineQuery) {
    const { text, organizationId, location, sort } = query;
    let rows = db().selectFrom('machines').select('serial_number');
    if (organizationId !== undefined) rows = rows.where('organization_id', '=', comparable(organizationId));
    if (location !== undefined) rows = rows.where('location', '=', comparable(location));
    if (text !== '') {
      const fragments = readingsOf(text).at(-1) ?? [];
      const named = db()
        .selectFrom('organizations')
        .select('id')
        .where(holds(sql.ref('name_key'), organizationKey(text)));
      rows = rows.where((eb) =>
        eb.or([
          eb.and(fragments.map((fragment) => holds(sql.ref('search_text'), fragment))),
          eb('organization_id', 'in', named),
        ]),
      );
    }
    return rows.orderBy(sort === 'location' ? 'sort_key' : 'serial_number', directionIn(query));
  }

  return {
    async search(query) {
      const found = await pagedOf(matching(query), query.page);
      const wanted = found.items.map(({ serial_number }) => serial_number);
      const page = await documentsOf(storedMachine, machines().where('serial_number', 'in', ['', ...wanted]));
      return {
        ...found,
        items: page.toSorted((a, b) => wanted.indexOf(a.serialNumber) - wanted.indexOf(b.serialNumber)),
      };
    },
    matching: (query) => documentsOf(storedMachine, matching(query).select('document')),
    byCodes: (codes) =>
      documentsOf(
        storedMachine,
        machines()
          .where('code', 'in', ['', ...codes.map(comparable)])
          .orderBy('serial_number'),
      ),
    bySerialNumber: async (serialNumber) =>
      (await documentsOf(storedMachine, machines().where('serial_number', '=', serialNumber)))[0],
    locationsOf: (organizationId) =>
      db()
        .selectFrom('machines')
        .select((eb) => ['location as name', eb.fn.countAll<number>().as('machines')])
        .where('organization_id', '=', comparable(organizationId))
        .groupBy('location')
        .orderBy(sql`min(sort_key)`)
        .execute(),
  };
}
