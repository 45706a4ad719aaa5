import type { UploadShelf } from '~/domain/documents/sheets/uploaded-files';
import type { Database } from '../database';
import type { DocumentTables } from './tables';

export function createSqlUploadShelf(database: Database): UploadShelf {
  const db = () => database.query<DocumentTables>();
  return {
    all: () =>
      db()
        .selectFrom('document_uploads')
        .select(['key', 'file_name as fileName', 'at'])
        .orderBy('at', 'desc')
        .execute(),
    async add({ key, fileName, at }) {
      await db().insertInto('document_uploads').values({ key, at, file_name: fileName }).execute();
    },
    async remove(key) {
      await db().deleteFrom('document_uploads').where('key', '=', key).execute();
    },
  };
}
