import { sql } from 'kysely';
import type { Migrations } from './migration';

export const transferMigrations: Migrations = {
  '0003-site-folder': async ({ schema }) => {
    await schema
      .createTable('synced_pages')
      .addColumn('page_id', 'text', (column) => column.primaryKey())
      .addColumn('fingerprint', 'text', (column) => column.notNull())
      .execute();
  },
  '0013-synced-records': async ({ schema }) => {
    await schema
      .createTable('synced_records')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('fingerprint', 'text', (column) => column.notNull())
      .execute();
  },
  '0014-exported-copy': async ({ schema }) => {
    await schema
      .createTable('exported_copy')
      .addColumn('directory', 'text', (column) => column.notNull())
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('fingerprint', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('exported_copy_key', ['kind', 'name'])
      .execute();
  },

  '0023-one-ledger': async (db) => {
    await db.schema.alterTable('synced_records').addColumn('export_id', 'text').execute();
    await sql`insert into synced_records (name, fingerprint) select 'page ' || page_id, fingerprint from synced_pages`.execute(
      db,
    );
    await db.schema.dropTable('synced_pages').execute();
    await db.schema.dropTable('exported_copy').execute();
  },

  '0036-imported-redirects': async ({ schema }) => {
    await schema
      .createTable('imported_redirects')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('position', 'integer', (column) => column.notNull())
      .addColumn('document', 'text', (column) => column.notNull())
      .execute();
  },
};
