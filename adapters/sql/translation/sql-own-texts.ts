import type { Language } from '~/domain/shared/language';
import type { OwnTextStore } from '~/domain/translation/interface-texts/own-texts';
import type { Database } from '../database';
import type { TranslationTables } from './tables';

export function createSqlOwnTexts(database: Database): OwnTextStore {
  return {
    async all() {
      const rows = await database.query<TranslationTables>().selectFrom('interface_texts').selectAll().execute();
      const byLanguage: Partial<Record<Language, Record<string, string>>> = {};
      // Sorted here, since the two engines collate differently.
      for (const { language, key, text } of rows.toSorted((a, b) => (a.key < b.key ? -1 : 1))) {
        (byLanguage[language] ??= {})[key] = text;
      }
      return byLanguage;
    },

    change: (changes) =>
      database.atomically(async () => {
        const db = database.query<TranslationTables>();
        for (const { language, key, text } of changes) {
          await (text === undefined
            ? db
                .deleteFrom('interface_texts')
                .where((eb) => eb.and({ language, key }))
                .execute()
            : db
                .insertInto('interface_texts')
                .values({ language, key, text })
                .onConflict((conflict) => conflict.columns(['language', 'key']).doUpdateSet({ text }))
                .execute());
        }
      }),
  };
}
