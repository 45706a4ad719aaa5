import { sql } from 'kysely';
import type { ContentPort } from '~/domain/content/content-port';
import type { PageSummary, Stage } from '~/domain/content/pages/page';
import { storedFacts, storedHeading } from '~/domain/content/pages/stored-pages';
import { batchesOf, parseJson } from '../columns';
import type { Database } from '../database';
import type { ContentTables } from './tables';

const VERSION = sql<string>`pages.updated_at || coalesce(pages.digest, '') || coalesce(published.stage, '')`;

interface Known {
  readonly version: string;
  readonly summary: PageSummary;
}

/** Reads again only the pages that have changed, so that a publication does not cost the next visitor a reading of all. */
export function createSummaryReader(database: Database): ContentPort['pages'] {
  const db = () => database.query<ContentTables>();
  const knownIn: Record<Stage, ReadonlyMap<string, Known>> = { DRAFT: new Map(), PUBLISHED: new Map() };

  const pagesOf = (stage: Stage) =>
    db()
      .selectFrom('pages')
      .leftJoin('pages as published', (join) =>
        join.onRef('published.id', '=', 'pages.id').on('published.stage', '=', 'PUBLISHED'),
      )
      .where('pages.stage', '=', stage)
      .select(['pages.id', VERSION.as('version')]);

  async function read(stage: Stage, ids: readonly string[], into: Map<string, Known>): Promise<void> {
    const rows = await pagesOf(stage)
      .innerJoin('page_texts as text', (join) =>
        join.onRef('text.page_id', '=', 'pages.id').onRef('text.stage', '=', 'pages.stage'),
      )
      .select(['pages.facts', 'pages.updated_at', 'text.language', 'text.heading', 'published.id as publishedId'])
      .where('pages.id', 'in', ids)
      .execute();

    for (const { id, version, facts, updated_at: updatedAt, language, heading, publishedId } of rows) {
      const earlier = into.get(id)?.summary ?? { ...parseJson(storedFacts, facts), headings: {} };
      const headings = { ...earlier.headings, [language]: parseJson(storedHeading, heading) };
      into.set(id, { version, summary: { ...earlier, headings, isPublished: publishedId !== null, updatedAt } });
    }
  }

  return async (stage) => {
    const versions = await pagesOf(stage).orderBy('pages.id').execute();
    const current = new Map<string, Known>();
    for (const { id, version } of versions) {
      const known = knownIn[stage].get(id);
      if (known?.version === version) current.set(id, known);
    }
    const changed = versions.filter(({ id }) => !current.has(id)).map(({ id }) => id);
    for (const ids of batchesOf(changed)) await read(stage, ids, current);

    knownIn[stage] = current;
    return versions.flatMap(({ id }) => current.get(id)?.summary ?? []);
  };
}
