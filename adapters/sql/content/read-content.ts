import type { ContentRules, ContentSnapshot, StagedPage } from '~/domain/content/import/snapshot';
import type { Database } from '../database';
import { createPageDocuments } from './page-documents';
import { parseRecord } from './parse-record';
import type { Collections, ContentTables } from './tables';

export async function readRecords(
  database: Database,
  contentRules: ContentRules,
): Promise<Omit<ContentSnapshot, 'pages'>> {
  const rows = await database
    .query<ContentTables>()
    .selectFrom('content_records')
    .selectAll()
    .orderBy('position')
    .execute();
  const entries = <Name extends keyof Collections>(name: Name): [string, Collections[Name]][] =>
    rows.filter(({ collection }) => collection === name).map(({ key, body }) => [key, parseRecord(name, body)]);
  const all = <Name extends keyof Collections>(name: Name): Collections[Name][] =>
    entries(name).map(([, record]) => record);

  return {
    ...contentRules,
    system: all('system')[0] ?? { countries: [], languages: [], sites: [] },
    navigations: Object.fromEntries(entries('navigation')),
    redirects: all('redirect'),
    files: all('file').flatMap((versions) => Object.values(versions)),
    storyCategories: all('storyCategory'),
    storyContacts: all('storyContact'),
    news: all('news'),
  };
}

/** All, or those named. */
export async function readStagedPages(database: Database, ids?: readonly string[]): Promise<StagedPage[]> {
  const documents = createPageDocuments(database);
  const publishedPages = new Map((await documents.read('PUBLISHED', ids)).map((page) => [page.facts.id, page]));
  return (await documents.read('DRAFT', ids)).map((draft) => {
    const published = publishedPages.get(draft.facts.id);
    return published ? { draft, published } : { draft };
  });
}
