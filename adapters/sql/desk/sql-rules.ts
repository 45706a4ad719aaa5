import type { Kysely } from 'kysely';
import type { RuleStore } from '~/domain/desk/desk-stores';
import { NO_RULES } from '~/domain/desk/rules/rules';
import { storedRules } from '~/domain/desk/stored';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import type { DeskTables } from './tables';

export function createSqlRules(database: Database, replyHours: number): RuleStore {
  const db = (): Kysely<DeskTables> => database.query();

  return {
    async current() {
      const row = await db().selectFrom('desk_rules').select('document').executeTakeFirst();
      return { ...(row ? parseJson(storedRules, row.document) : NO_RULES), replyHours };
    },
    async save(rules) {
      const version = rules.version + 1;
      const row = { id: 1, version, document: toJson(storedRules.parse({ ...rules, version })) };
      const saved = await db()
        .insertInto('desk_rules')
        .values(row)
        .onConflict((conflict) =>
          conflict.column('id').doUpdateSet(row).where('desk_rules.version', '=', rules.version),
        )
        .returning('id')
        .executeTakeFirst();
      return saved !== undefined;
    },
  };
}
