import type { Obstacle, PageChange, Revision } from '~/domain/editorial/publishing-store';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';
import type { Json } from '../columns';
import type { Migrations } from '../migration';

export interface EditorialTables {
  /** `position` counts up for each page and language. */
  page_revisions: { page_id: string; language: Language; position: number; revision: Json<Revision> };
  /** `position` keeps changes for the same instant in the order in which they were made. */
  scheduled_changes: {
    id: string;
    due_at: Timestamp;
    position: number;
    change: Json<PageChange>;
    obstacle: Obstacle | null;
  };
}

export const editorialMigrations: Migrations = {
  '0011-editorial': async ({ schema }) => {
    await schema
      .createTable('page_revisions')
      .addColumn('page_id', 'text', (column) => column.notNull())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('position', 'integer', (column) => column.notNull())
      .addColumn('revision', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('page_revisions_key', ['page_id', 'language', 'position'])
      .execute();
    await schema
      .createTable('scheduled_changes')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('due_at', 'text', (column) => column.notNull())
      .addColumn('position', 'integer', (column) => column.notNull())
      .addColumn('change', 'text', (column) => column.notNull())
      .addColumn('obstacle', 'text')
      .execute();
  },
};
