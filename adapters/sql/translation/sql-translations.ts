import { timestamp, type Clock } from '~/domain/shared/clock';
import type { Localized } from '~/domain/shared/language';
import { storedTranslationRecord } from '~/domain/translation/stored-record';
import type { TranslationChange, TranslationPort, TranslationRecord } from '~/domain/translation/translation-port';
import { parseJson, toJson } from '../columns';
import { createPageDocuments } from '../content/page-documents';
import type { ContentTables } from '../content/tables';
import type { Database } from '../database';
import type { TranslationTables } from './tables';

export function createSqlTranslations({ database, clock }: { database: Database; clock: Clock }): TranslationPort {
  const documents = createPageDocuments(database);

  async function saveChange({ pageId, language, record, text }: TranslationChange): Promise<void> {
    const db = database.query<ContentTables & TranslationTables>();
    if (text) {
      // Takes the row's lock first, so that two languages that arrive together both stay.
      const now = timestamp(clock);
      await db
        .updateTable('pages')
        .set({ updated_at: now })
        .where('id', '=', pageId)
        .where('stage', '=', 'DRAFT')
        .execute();
      for (const { facts, texts } of await documents.read('DRAFT', [pageId])) {
        await documents.write('DRAFT', { facts, texts: { ...texts, [language]: text } }, now);
      }
    }
    const columns = { record: toJson(record) };
    await db
      .insertInto('page_translations')
      .values({ page_id: pageId, stage: 'DRAFT', language, ...columns })
      .onConflict((conflict) => conflict.columns(['page_id', 'language']).doUpdateSet(columns))
      .execute();
  }

  return {
    async pages(ids) {
      const onlyId = ids?.length === 1 ? ids[0] : undefined;
      // PostgreSQL refuses a text with a null character, and no page has one.
      if (onlyId?.includes('\0')) return [];
      const rows = await database
        .query<TranslationTables>()
        .selectFrom('page_translations')
        .selectAll()
        .where((eb) => eb.and(onlyId === undefined ? {} : { page_id: onlyId }))
        .execute();
      const records = new Map<string, Localized<TranslationRecord>>();
      for (const { page_id: id, language, record } of rows) {
        records.set(id, { ...records.get(id), [language]: parseJson(storedTranslationRecord, record) });
      }
      return (await documents.read('DRAFT', ids)).map((page) => ({
        ...page,
        records: records.get(page.facts.id) ?? {},
      }));
    },

    save: (changes) =>
      database.atomically(async () => {
        for (const change of changes) await saveChange(change);
      }),
  };
}
