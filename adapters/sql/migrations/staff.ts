import type { Migrations } from './migration';

export const staffMigrations: Migrations = {
  '0026-staff': async ({ schema }) => {
    await schema
      .createTable('staff_members')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('email', 'text', (column) => column.notNull().unique())
      .addColumn('subject', 'text', (column) => column.unique())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('member', 'text', (column) => column.notNull())
      .execute();
  },
};
