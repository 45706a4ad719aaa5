import { storedBlocks } from '~/domain/content/blocks/stored-blocks';
import type { ContentPort } from '~/domain/content/content-port';
import { NEWS_FEED_PAGE_SIZE } from '~/domain/content/newsroom';
import { mention } from '~/domain/content/pages/mentions';
import { inLanguage, type Language, type Localized } from '~/domain/shared/language';
import { parseJson } from '../columns';
import type { Database } from '../database';
import { createPageDocuments } from './page-documents';
import { createSummaryReader } from './page-summaries';
import { parseRecord } from './parse-record';
import type { Collections, ContentTables } from './tables';

export function createSqlContent(database: Database, fallbackLanguage: Language): ContentPort {
  const localize = <Value>(records: readonly Localized<Value>[], language: Language): Value[] =>
    records.map((record) => inLanguage(record, { language, fallbackLanguage })).filter((value) => value !== undefined);

  const documents = createPageDocuments(database);
  const recordsOf = (collection: keyof Collections) =>
    database
      .query<ContentTables>()
      .selectFrom('content_records')
      .where('collection', '=', collection)
      .orderBy('position');

  async function all<Name extends keyof Collections>(collection: Name): Promise<Collections[Name][]> {
    const rows = await recordsOf(collection).select('body').execute();
    return rows.map(({ body }) => parseRecord(collection, body));
  }

  async function some<Name extends keyof Collections>(
    collection: Name,
    keys: readonly string[],
  ): Promise<Collections[Name][]> {
    if (keys.length === 0) return [];
    const rows = await recordsOf(collection).select(['key', 'body']).where('key', 'in', keys).execute();
    return keys.flatMap((key) =>
      rows.filter((row) => row.key === key).map(({ body }) => parseRecord(collection, body)),
    );
  }

  return {
    systemData: async () => (await all('system'))[0] ?? { countries: [], languages: [], sites: [] },
    pages: createSummaryReader(database),
    async blocks(pageId, language, stage) {
      const row = await database
        .query<ContentTables>()
        .selectFrom('page_texts')
        .select('blocks')
        .where((eb) => eb.and({ page_id: pageId, stage, language }))
        .executeTakeFirst();
      return row && parseJson(storedBlocks, row.blocks);
    },
    navigation: async (siteId, language) => localize(await some('navigation', [siteId]), language)[0],
    redirects: (previousUrls) => some('redirect', previousUrls),
    files: async (slugs, language) => localize(await some('file', slugs), language),
    storyCategories: async (language) => localize(await all('storyCategory'), language),
    storyContacts: async (language) => localize(await all('storyContact'), language),
    async relatedStoryIds(productSlug) {
      const ids = await documents.mentioning([mention('product', productSlug)]);
      const pages = await documents.read('PUBLISHED', ids);
      return pages
        .map(({ facts }) => facts)
        .filter((facts) => facts.kind === 'story')
        .filter((story) => story.productSlugs.includes(productSlug))
        .toSorted((a, b) => b.publicationDate.localeCompare(a.publicationDate))
        .map((story) => story.id);
    },
    async newsFeed(language, after) {
      const cursor =
        after === undefined
          ? { position: -1 }
          : await recordsOf('news').select('position').where('key', '=', after).executeTakeFirst();
      if (!cursor) return { items: [], hasNextPage: false };
      const rows = await recordsOf('news')
        .select('body')
        .where('position', '>', cursor.position)
        .limit(NEWS_FEED_PAGE_SIZE + 1)
        .execute();
      const news = rows.slice(0, NEWS_FEED_PAGE_SIZE).map(({ body }) => parseRecord('news', body));
      const items = localize(news, language);
      return { items, hasNextPage: rows.length > NEWS_FEED_PAGE_SIZE, endCursor: items.at(-1)?.id };
    },
  };
}
