import type { DraftLink, DraftLinkStore } from '~/domain/editorial/reviews/draft-links';
import { storedDraftLink } from '~/domain/editorial/stored-changes';
import { toJson } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';
import { comparable } from '../folding';
import type { EditorialTables } from './tables';

export function createSqlDraftLinks(database: Database): DraftLinkStore {
  const db = () => database.query<EditorialTables>();
  const where = (column: 'fingerprint' | 'page_id', value: string): Promise<DraftLink[]> =>
    documentsOf(
      storedDraftLink,
      db().selectFrom('draft_links').select('document').where(column, '=', comparable(value)),
    );

  return {
    find: async (fingerprint) => (await where('fingerprint', fingerprint))[0],
    of: async (pageId) => (await where('page_id', pageId)).toSorted((a, b) => a.expiresAt.localeCompare(b.expiresAt)),

    async add(link) {
      const { id, fingerprint, pageId } = link;
      await db()
        .insertInto('draft_links')
        .values({ id, fingerprint, page_id: pageId, stage: 'DRAFT', document: toJson(link) })
        .execute();
    },

    async remove(id) {
      await db().deleteFrom('draft_links').where('id', '=', id).execute();
    },
  };
}
