import { createHash } from 'node:crypto';
import type { CreateTableBuilder, Kysely } from 'kysely';
import { z } from 'zod';
import { idOf, type MachineDocument } from '~/domain/documents/document';
import { storedLanguage } from '~/domain/shared/stored';
import { batchesOf, parseJson, type Json } from '../columns';
import { documentRowOf, serialRowsOf } from '../documents/document-rows';
import type { DocumentTables } from '../documents/tables';
import type { MachineTables } from '../machines/tables';
import type { Migrations } from './migration';

const INTEGERS = new Set(['sequence', 'is_range', 'version']);

/** The columns of each table, and those of its key. */
const TABLES: Readonly<Record<string, readonly [columns: string, key?: string]>> = {
  machine_plates: ['code model serial_number', 'code'],
  machine_documents: ['id model model_key kind audience checksum_start sequence search_text document', 'id'],
  document_serials: ['document_id model_key is_range from_key to_key'],
  document_uploads: ['key file_name at', 'key'],
  paper_requests: ['id email due_on sent_on document', 'id'],
  assemblies: ['id model_key document', 'id'],
  parts_requests: ['ticket_id code organization_id at document', 'code ticket_id'],
  bulletins: ['id version created_at document', 'id'],
  acknowledgements: ['bulletin_id code organization_id person_id at', 'code organization_id bulletin_id'],
  maintenance_plans: ['id document', 'id'],
  maintenance_log: ['id code document', 'id'],
  maintenance_reminders: ['key', 'key'],
};

const INDEXES = {
  documents_by_audience: ['machine_documents', 'audience model_key model'],
  documents_by_file: ['machine_documents', 'checksum_start'],
  serials_by_model: ['document_serials', 'model_key is_range from_key to_key document_id'],
  serials_by_document: ['document_serials', 'document_id'],
  assemblies_by_model: ['assemblies', 'model_key'],
  maintenance_by_machine: ['maintenance_log', 'code'],
} as const;

const text = z.string();
const storedManual = z.object({
  model: text,
  title: text,
  language: storedLanguage,
  url: text,
  fileName: text,
  size: z.number(),
});

type Before = Pick<MachineTables, keyof MachineTables> &
  Pick<DocumentTables, keyof DocumentTables> & { manuals: { document: Json<z.output<typeof storedManual>> } };

/** Their files stay in the media library until the next start, as a migration has no file store. */
async function manualsAsDocuments(db: Kysely<Before>): Promise<MachineDocument[]> {
  const rows = await db.selectFrom('manuals').select('document').execute();
  return rows.map(({ document }, index) => {
    const { url, fileName, size, ...manual } = parseJson(storedManual, document);
    const checksum = url.split('/')[2] ?? '';
    const facts = {
      ...manual,
      kind: 'manual',
      audience: 'public',
      serials: [],
      revision: '',
      file: { key: `media/${checksum}`, checksum, fileName, size },
      publishedOn: new Date().toISOString().slice(0, 10),
    } as const;
    return { ...facts, sequence: index + 1, id: idOf(facts, (all) => createHash('sha256').update(all).digest('hex')) };
  });
}

export const recordsMigrations: Migrations = {
  '0070-machine-records': async (untyped) => {
    const db = untyped.withTables<Before>();
    for (const [name, [columns, key]] of Object.entries(TABLES)) {
      let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
      for (const column of columns.split(' '))
        table = table.addColumn(column, INTEGERS.has(column) ? 'integer' : 'text', (one) => one.notNull());
      await (key ? table.addPrimaryKeyConstraint(`${name}_key`, key.split(' ')) : table).execute();
    }
    for (const [name, [table, columns]] of Object.entries(INDEXES))
      await db.schema.createIndex(name).on(table).columns(columns.split(' ')).execute();

    for (const batch of batchesOf(
      await db.selectFrom('machines').select(['code', 'serial_number', 'document']).execute(),
    )) {
      const plates = batch.map(({ document, ...plate }) => ({
        ...plate,
        ...parseJson(z.object({ model: text }), document),
      }));
      await db.insertInto('machine_plates').values(plates).execute();
    }
    for (const batch of batchesOf(await manualsAsDocuments(db))) {
      await db.insertInto('machine_documents').values(batch.map(documentRowOf)).execute();
      await db.insertInto('document_serials').values(batch.flatMap(serialRowsOf)).execute();
    }
    await db.schema.dropTable('manuals').execute();
  },
};
