import type { DownloadFile } from '~/domain/content/files/download-file';
import { filesBySlug } from '~/domain/content/import/import-entries';
import type { ContentRules, StagedPage } from '~/domain/content/import/snapshot';
import type { PublishingStore } from '~/domain/editorial/publishing-store';
import { toJson } from '../columns';
import { createPageDocuments } from '../content/page-documents';
import { readRecords, readStagedPages } from '../content/read-content';
import type { Collections, ContentTables } from '../content/tables';
import type { Database } from '../database';
import { comparable } from '../folding';

export function createSqlPublishingStore(database: Database, contentRules: ContentRules): PublishingStore {
  const db = () => database.query<ContentTables>();
  const documents = createPageDocuments(database);

  const pages = (ids: readonly string[]): Promise<StagedPage[]> => readStagedPages(database, ids.map(comparable));

  /** A new record goes to the end of its collection. */
  async function putRecord<Name extends keyof Collections>(collection: Name, key: string, record: Collections[Name]) {
    const body = toJson(record);
    const position = db()
      .selectFrom('content_records')
      .where('collection', '=', collection)
      .select((eb) => eb(eb.fn.coalesce(eb.fn.max('position'), eb.lit(-1)), '+', 1).as('next'));
    await db()
      .insertInto('content_records')
      .values({ collection, key, position, body })
      .onConflict((conflict) => conflict.columns(['collection', 'key']).doUpdateSet({ body }))
      .execute();
  }

  async function writeFiles(files: readonly DownloadFile[]): Promise<void> {
    for (const [slug, versions] of filesBySlug(files)) await putRecord('file', slug, versions);
  }

  return {
    pages,
    writeFiles,
    writeDraft: (draft, now) => documents.write('DRAFT', draft, now),
    page: async (pageId) => (await pages([pageId]))[0],
    records: () => readRecords(database, contentRules),
    mentioning: (mentions) => documents.mentioning(mentions),

    // Compared as text, which spares reading every page, but also finds those whose keys are only in another order.
    async possiblyChangedPages() {
      const rows = await db()
        .selectFrom('page_texts as text')
        .innerJoin('pages as draft', (join) =>
          join.onRef('draft.id', '=', 'text.page_id').on('draft.stage', '=', 'DRAFT'),
        )
        .innerJoin('pages as live', (join) =>
          join.onRef('live.id', '=', 'text.page_id').on('live.stage', '=', 'PUBLISHED'),
        )
        .leftJoin('page_texts as same', (join) =>
          join
            .onRef('same.page_id', '=', 'text.page_id')
            .on('same.stage', '=', 'PUBLISHED')
            .onRef('same.language', '=', 'text.language')
            .onRef('same.heading', '=', 'text.heading')
            .onRef('same.blocks', '=', 'text.blocks'),
        )
        .where('text.stage', '=', 'DRAFT')
        .where((eb) => eb.or([eb('same.page_id', 'is', null), eb('draft.facts', '!=', eb.ref('live.facts'))]))
        .select('text.page_id')
        .distinct()
        .execute();
      return pages(rows.map((row) => row.page_id));
    },

    write: ({ pageId, published, addedRedirects, removedRedirects, files }, now) =>
      database.atomically(async () => {
        await (published ? documents.write('PUBLISHED', published, now) : documents.remove('PUBLISHED', pageId));
        for (const { previousUrl } of removedRedirects) {
          await db()
            .deleteFrom('content_records')
            .where((eb) => eb.and({ collection: 'redirect', key: previousUrl }))
            .execute();
        }
        for (const redirect of addedRedirects) await putRecord('redirect', redirect.previousUrl, redirect);
        await writeFiles(files);
      }),
  };
}
