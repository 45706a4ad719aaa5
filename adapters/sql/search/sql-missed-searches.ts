import type { MissedSearchStore } from '~/domain/search/missed-searches';
import type { Language } from '~/domain/shared/language';
import type { Database } from '../database';

interface SearchTables {
  missed_searches: { day: string; language: Language; words: string; times: number };
}

export function createSqlMissedSearches(database: Database): MissedSearchStore {
  const db = () => database.query<SearchTables>();
  return {
    async add(day, missed) {
      await db()
        .insertInto('missed_searches')
        .values({ day, ...missed })
        .onConflict((conflict) =>
          conflict
            .columns(['day', 'language', 'words'])
            .doUpdateSet((eb) => ({ times: eb('missed_searches.times', '+', missed.times) })),
        )
        .execute();
    },

    since: (day, limit) =>
      db()
        .selectFrom('missed_searches')
        .select(({ fn }) => ['words', 'language', fn.sum<number>('times').as('times')])
        .where('day', '>=', day)
        .groupBy(['words', 'language'])
        .orderBy(({ fn }) => fn.sum('times'), 'desc')
        .orderBy('words')
        .limit(limit)
        .execute(),

    async removeBefore(day) {
      await db().deleteFrom('missed_searches').where('day', '<', day).execute();
    },
  };
}
