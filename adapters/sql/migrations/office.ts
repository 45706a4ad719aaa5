import { indexRowOf, itemOfRow } from '../catalogue/item-rows';
import type { CatalogueTables } from '../catalogue/tables';
import { batchesOf } from '../columns';
import type { Migrations } from './migration';

export const officeMigrations: Migrations = {
  '0063-imports': async ({ schema }) => {
    await schema
      .createTable('import_runs')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('started_at', 'text', (column) => column.notNull())
      .addColumn('has_task', 'integer', (column) => column.notNull())
      .addColumn('document', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('imports_with_task').on('import_runs').column('has_task').execute();
    await schema
      .createTable('import_lines')
      .addColumn('run_id', 'text', (column) => column.notNull().references('import_runs.id').onDelete('cascade'))
      .addColumn('part', 'text', (column) => column.notNull())
      .addColumn('position', 'integer', (column) => column.notNull())
      .addColumn('document', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('import_lines_key', ['run_id', 'part', 'position'])
      .execute();
    await schema
      .createTable('import_mappings')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('used_at', 'text', (column) => column.notNull())
      .addColumn('document', 'text', (column) => column.notNull())
      .execute();
  },

  '0064-product-list': async (untyped) => {
    const db = untyped.withTables<Pick<CatalogueTables, 'catalogue_items'>>();
    await db.schema
      .createTable('catalogue_index')
      .addColumn('slug', 'text', (column) => column.primaryKey())
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('status', 'text', (column) => column.notNull())
      .addColumn('sort_name', 'text', (column) => column.notNull())
      .addColumn('complete_in', 'text', (column) => column.notNull())
      .addColumn('search_text', 'text', (column) => column.notNull())
      .execute();
    await db.schema.createIndex('catalogue_by_name').on('catalogue_index').columns(['sort_name', 'slug']).execute();
    await db.schema
      .createIndex('catalogue_by_status')
      .on('catalogue_index')
      .columns(['status', 'sort_name', 'slug'])
      .execute();
    await db.schema.createIndex('catalogue_placements_by_slug').on('catalogue_placements').column('slug').execute();
    await db.schema
      .alterTable('catalogue_items')
      .addColumn('status', 'text', (column) => column.notNull().defaultTo('published'))
      .execute();
    for (const batch of batchesOf(await db.selectFrom('catalogue_items').select(['listing', 'details']).execute())) {
      const rows = batch.map((row) => indexRowOf(itemOfRow(row)));
      await db
        .withTables<Pick<CatalogueTables, 'catalogue_index'>>()
        .insertInto('catalogue_index')
        .values(rows)
        .execute();
    }
    await db.schema
      .createTable('product_versions')
      .addColumn('slug', 'text', (column) => column.notNull())
      .addColumn('number', 'integer', (column) => column.notNull())
      .addColumn('at', 'text', (column) => column.notNull())
      .addColumn('author', 'text')
      .addColumn('document', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('product_versions_key', ['slug', 'number'])
      .execute();
  },

  '0065-leads-by-state-and-sender': async ({ schema }) => {
    await schema
      .createIndex('leads_by_state_and_sender')
      .on('leads')
      .columns(['state', 'sender', 'received_at', 'id'])
      .execute();
  },
};
