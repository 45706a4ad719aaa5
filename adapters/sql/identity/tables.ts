import type { Timestamp } from '~/domain/shared/clock';
import type { Migrations } from '../migration';

/** A `key` is the fingerprint of a secret id, and `sealed` is encrypted JSON. */
export interface IdentityTables {
  sessions: {
    key: string;
    subject: string;
    login_id: string;
    sealed: string;
    revision: number;
    /** Empty unless a renewal is under way. */
    renewing_until: Timestamp;
    expires_at: Timestamp;
  };
  identity_records: {
    key: string;
    subject: string | null;
    group_id: string | null;
    sealed: string;
    expires_at: Timestamp;
  };
  accounts: {
    subject: string;
    email: string;
    first_name: string;
    last_name: string;
    password_hash: string;
    authenticator_secret: string | null;
    last_code_step: number;
  };
}

const INDEXES = [
  ['sessions', 'subject'],
  ['identity_records', 'subject'],
  ['identity_records', 'group_id'],
] as const;

export const identityMigrations: Migrations = {
  '0007-identity': async ({ schema }) => {
    await schema
      .createTable('sessions')
      .addColumn('key', 'text', (column) => column.primaryKey())
      .addColumn('subject', 'text', (column) => column.notNull())
      .addColumn('login_id', 'text', (column) => column.notNull())
      .addColumn('sealed', 'text', (column) => column.notNull())
      .addColumn('revision', 'integer', (column) => column.notNull())
      .addColumn('renewing_until', 'text', (column) => column.notNull())
      .addColumn('expires_at', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('identity_records')
      .addColumn('key', 'text', (column) => column.primaryKey())
      .addColumn('subject', 'text')
      .addColumn('group_id', 'text')
      .addColumn('sealed', 'text', (column) => column.notNull())
      .addColumn('expires_at', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('accounts')
      .addColumn('subject', 'text', (column) => column.primaryKey())
      .addColumn('email', 'text', (column) => column.notNull().unique())
      .addColumn('first_name', 'text', (column) => column.notNull())
      .addColumn('last_name', 'text', (column) => column.notNull())
      .addColumn('password_hash', 'text', (column) => column.notNull())
      .addColumn('authenticator_secret', 'text')
      .addColumn('last_code_step', 'integer', (column) => column.notNull())
      .execute();
    for (const [table, column] of INDEXES) {
      await schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
    }
  },
};
