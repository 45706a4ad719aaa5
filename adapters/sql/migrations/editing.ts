import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import type { Migrations } from './migration';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Its rows go with their page. */
function tableOfPages({ schema }: Kysely<unknown>, name: string) {
  return schema
    .createTable(name)
    .addColumn('page_id', 'text', required)
    .addColumn('stage', 'text', required)
    .addForeignKeyConstraint(`${name}_page`, ['page_id', 'stage'], 'pages', ['id', 'stage'], (key) =>
      key.onDelete('cascade'),
    );
}

export const editingMigrations: Migrations = {
  /** A page without a digest gets its outline, like its mentions, when it is first needed. */
  '0050-page-outlines': async (db) => {
    await tableOfPages(db, 'page_outlines')
      .addColumn('site_id', 'text', required)
      .addColumn('page_group', 'text', required)
      .addColumn('parent_id', 'text', required)
      .addColumn('sort_key', 'text', required)
      .addColumn('search_key', 'text', required)
      .addColumn('outline', 'text', required)
      .addPrimaryKeyConstraint('page_outlines_key', ['page_id', 'stage'])
      .execute();
    await db.schema
      .createIndex('page_outlines_in_order')
      .on('page_outlines')
      .columns(['stage', 'page_group', 'parent_id', 'site_id', 'sort_key', 'page_id'])
      .execute();
    await sql`update pages set digest = null`.execute(db);
  },

  '0051-editing': async (db) => {
    await tableOfPages(db, 'page_notes')
      .addColumn('language', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('note', 'text', required)
      .addPrimaryKeyConstraint('page_notes_key', ['kind', 'page_id', 'language'])
      .execute();
    await tableOfPages(db, 'page_versions')
      .addColumn('language', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('version', 'text', required)
      .addPrimaryKeyConstraint('page_versions_key', ['page_id', 'language', 'number'])
      .execute();
    await tableOfPages(db, 'page_presence')
      .addColumn('staff_id', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('language', 'text', required)
      .addColumn('seen_at', 'text', required)
      .addPrimaryKeyConstraint('page_presence_key', ['page_id', 'staff_id'])
      .execute();
    await tableOfPages(db, 'draft_links')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('fingerprint', 'text', (column) => column.notNull().unique())
      .addColumn('document', 'text', required)
      .execute();
    await db.schema
      .createTable('content_edits')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('author', 'text', required)
      .addColumn('at', 'text', required)
      .execute();
  },

  /** The server fills it from the content at the next start. */
  '0052-media-items': async ({ schema }) => {
    await schema
      .createTable('media_items')
      .addColumn('url', 'text', (column) => column.primaryKey())
      .addColumn('kind', 'text', required)
      .addColumn('is_curated', 'integer', required)
      .addColumn('added_by', 'text', required)
      .addColumn('added_at', 'text', required)
      .addColumn('search_key', 'text', required)
      .addColumn('document', 'text', required)
      .execute();
  },
};
