import { storedVersion } from '~/domain/editorial/stored-changes';
import type { PageVersions } from '~/domain/editorial/versions/page-versions';
import type { Language } from '~/domain/shared/language';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import type { EditorialTables } from './tables';

export function createSqlPageVersions(database: Database): PageVersions {
  const db = () => database.query<EditorialTables>();
  const newestFirst = (pageId: string, language: Language) =>
    db()
      .selectFrom('page_versions')
      .where((eb) => eb.and({ page_id: pageId, language }))
      .orderBy('number', 'desc');

  return {
    async list(pageId, language, most, before) {
      const rows = await newestFirst(pageId, language)
        .select(['number', 'version'])
        .$if(before !== undefined, (query) => query.where('number', '<', before ?? 0))
        .limit(most)
        .execute();
      return rows.map(({ number, version }) => ({ ...parseJson(storedVersion, version), number }));
    },

    async add(pageId, language, version) {
      const last = await newestFirst(pageId, language).select('number').limit(1).executeTakeFirst();
      const number = (last?.number ?? 0) + 1;
      await db()
        .insertInto('page_versions')
        .values({ page_id: pageId, stage: 'DRAFT', language, number, version: toJson(version) })
        .execute();
    },
  };
}
