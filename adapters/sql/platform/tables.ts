import type { Timestamp } from '~/domain/shared/clock';
import type { ContentChange } from '~/domain/shared/content-changed';
import type { Json } from '../columns';
import type { Migrations } from '../migration';

export interface PlatformTables {
  installation_facts: { name: string; value: string };
  counters: { name: string; value: number };
  content_changes: { revision: number; change: Json<ContentChange> };
  rate_limits: { key: string; attempts: number; expires_at: Timestamp };
}

export const platformMigrations: Migrations = {
  '0001-platform': async ({ schema }) => {
    await schema
      .createTable('installation_facts')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('value', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('counters')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('value', 'integer', (column) => column.notNull())
      .execute();
    await schema
      .createTable('content_changes')
      .addColumn('revision', 'integer', (column) => column.primaryKey())
      .addColumn('change', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('rate_limits')
      .addColumn('key', 'text', (column) => column.primaryKey())
      .addColumn('attempts', 'integer', (column) => column.notNull())
      .addColumn('expires_at', 'text', (column) => column.notNull())
      .execute();
  },
};
