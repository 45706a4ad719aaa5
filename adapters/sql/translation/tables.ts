import type { TranslationRecord } from '~/domain/editorial/translation/translation-port';
import type { Language } from '~/domain/shared/language';
import type { Json } from '../columns';
import type { Migrations } from '../migration';

export interface TranslationTables {
  page_translations: { page_id: string; stage: 'DRAFT'; language: Language; record: Json<TranslationRecord> };
}

export const translationMigrations: Migrations = {
  '0012-translation': async ({ schema }) => {
    await schema
      .createTable('page_translations')
      .addColumn('page_id', 'text', (column) => column.notNull())
      .addColumn('stage', 'text', (column) => column.notNull())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('record', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('page_translations_key', ['page_id', 'language'])
      .addForeignKeyConstraint('page_translations_page', ['page_id', 'stage'], 'pages', ['id', 'stage'], (key) =>
        key.onDelete('cascade'),
      )
      .execute();
  },
};
