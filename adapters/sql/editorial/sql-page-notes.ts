import type { NoteKinds, PageNotes, PlacedNote } from '~/domain/editorial/drafts/editing-stores';
import { storedNotes } from '~/domain/editorial/stored-changes';
import { parseJson, toJson } from '../columns';
import type { Database } from '../database';
import type { EditorialTables } from './tables';

export function createSqlPageNotes(database: Database): PageNotes {
  const db = () => database.query<EditorialTables>();

  async function read<Kind extends keyof NoteKinds>(
    kind: Kind,
    pageId?: string,
  ): Promise<PlacedNote<NoteKinds[Kind]>[]> {
    const rows = await db()
      .selectFrom('page_notes')
      .selectAll()
      .where((eb) => eb.and({ kind: kind as keyof NoteKinds, page_id: pageId }))
      .execute();
    return rows.map(({ page_id, language, note }) => ({
      pageId: page_id,
      language,
      note: parseJson(storedNotes[kind], note),
    }));
  }

  return {
    all: (kind) => read(kind),
    of: async (kind, pageId) =>
      Object.fromEntries((await read(kind, pageId)).map(({ language, note }) => [language, note])),

    async put(kind: keyof NoteKinds, pageId, language, value) {
      const key = { kind, page_id: pageId, language };
      await db()
        .deleteFrom('page_notes')
        .where((eb) => eb.and(key))
        .execute();
      if (value)
        await db()
          .insertInto('page_notes')
          .values({ ...key, stage: 'DRAFT', note: toJson(value) })
          .execute();
    },
  };
}
