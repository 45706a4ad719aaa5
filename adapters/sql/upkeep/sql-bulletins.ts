import type { Bulletin, BulletinStore } from '~/domain/upkeep/bulletin';
import { storedBulletin } from '~/domain/upkeep/stored';
import { toJson, type Json } from '../columns';
import type { Database } from '../database';
import { documentsOf } from '../documents';

export interface BulletinTables {
  bulletins: { id: string; version: number; created_at: string; document: Json<Bulletin> };
  acknowledgements: { bulletin_id: string; code: string; organization_id: string; person_id: string; at: string };
}

export const ACKNOWLEDGEMENT_COLUMNS = [
  'bulletin_id as bulletinId',
  'code',
  'organization_id as organizationId',
  'person_id as personId',
  'at',
] as const;

export function createSqlBulletins(database: Database): BulletinStore {
  const db = () => database.query<BulletinTables>();
  const acknowledgements = () => db().selectFrom('acknowledgements').select(ACKNOWLEDGEMENT_COLUMNS);

  return {
    all: () =>
      documentsOf(storedBulletin, db().selectFrom('bulletins').select('document').orderBy('created_at', 'desc')),
    async save(bulletin) {
      const { id, version, createdAt } = bulletin;
      if (!Number.isInteger(version)) return false;
      const row = { id, version, created_at: createdAt, document: toJson(bulletin) };
      const saved = await db()
        .insertInto('bulletins')
        .values(row)
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet(row)
            .where('bulletins.version', '=', version - 1),
        )
        .returning('id')
        .execute();
      return saved.length > 0;
    },
    async remove(id) {
      await db().deleteFrom('bulletins').where('id', '=', id).execute();
      await db().deleteFrom('acknowledgements').where('bulletin_id', '=', id).execute();
    },
    acknowledgementsOf: (id) => acknowledgements().where('bulletin_id', '=', id).execute(),
    acknowledgementsFor: ({ code, organizationId }) =>
      acknowledgements().where('code', '=', code).where('organization_id', '=', organizationId).execute(),
    async acknowledge({ bulletinId, code, organizationId, personId, at }) {
      await db()
        .insertInto('acknowledgements')
        .values({ bulletin_id: bulletinId, code, organization_id: organizationId, person_id: personId, at })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
  };
}
