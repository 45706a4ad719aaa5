import type { Answers, EnquiryForm } from '~/domain/enquiries/enquiry';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';
import type { Json } from '../columns';
import type { Migrations } from '../migration';

export interface EnquiryTables {
  enquiries: {
    id: string;
    form: EnquiryForm;
    received_at: Timestamp;
    language: Language;
    page: string;
    answers: Json<Answers>;
  };
  subscribers: {
    id: string;
    email: string;
    language: Language;
    page: string;
    requested_at: Timestamp;
    confirmed_at: Timestamp | null;
  };
}

export const enquiriesMigrations: Migrations = {
  '0006-enquiries': async ({ schema }) => {
    await schema
      .createTable('enquiries')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('form', 'text', (column) => column.notNull())
      .addColumn('received_at', 'text', (column) => column.notNull())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('page', 'text', (column) => column.notNull())
      .addColumn('answers', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('enquiries_received').on('enquiries').column('received_at').execute();
    await schema
      .createTable('subscribers')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('email', 'text', (column) => column.notNull().unique())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('page', 'text', (column) => column.notNull())
      .addColumn('requested_at', 'text', (column) => column.notNull())
      .addColumn('confirmed_at', 'text')
      .execute();
  },
};
