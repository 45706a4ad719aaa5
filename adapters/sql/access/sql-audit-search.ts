import { sql } from 'kysely';
import type { AuditFilter, AuditSearch, NumberedEntry } from '~/domain/access/audit-log';
import type { Database } from '../database';
import { patternHolding } from '../folding';
import { pagedOf } from '../paging';
import type { AccessTables } from './tables';

const entryOf = ({ detail, ...entry }: AccessTables['audit_trail']): NumberedEntry => ({
  ...entry,
  detail: detail ?? undefined,
});

export function createSqlAuditSearch(database: Database): AuditSearch {
  const trail = () => database.query<AccessTables>().selectFrom('audit_trail');

  function matching({ text, actor, action, since, before }: AuditFilter) {
    let rows = trail().selectAll().orderBy('position', 'desc');
    if (actor) rows = rows.where('actor', '=', actor);
    if (action) rows = rows.where('action', '=', action);
    if (since) rows = rows.where('at', '>=', since);
    if (before) rows = rows.where('at', '<', before);
    // The engine lowers both sides, since SQLite does so only for ASCII.
    return text === ''
      ? rows
      : rows.where(
          sql<boolean>`lower(subject || ' ' || coalesce(detail, '')) like lower(${patternHolding(text)}) escape '!'`,
        );
  }

  const distinct = async (column: 'actor' | 'action'): Promise<string[]> =>
    (await trail().select(column).distinct().orderBy(column).execute()).map((row) => row[column]);

  return {
    async page(filter, page) {
      const found = await pagedOf(matching(filter), page);
      return {
        list: { ...found, items: found.items.map(entryOf) },
        actors: await distinct('actor'),
        actions: await distinct('action'),
      };
    },
    matching: async (filter) => (await matching(filter).execute()).map(entryOf),
  };
}
