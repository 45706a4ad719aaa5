import { createHash } from 'node:crypto';
import { storedBlocks } from '~/domain/content/blocks/stored-blocks';
import { mentionsOf, type Mention } from '~/domain/content/pages/mentions';
import type { PageDocument, PageText, Stage } from '~/domain/content/pages/page';
import { storedFacts, storedHeading } from '~/domain/content/pages/stored-pages';
import type { Timestamp } from '~/domain/shared/clock';
import { mapLocalized, type Language } from '~/domain/shared/language';
import { batchesOf, parseJson, toJson } from '../columns';
import type { Database } from '../database';
import { outlineRowOf } from './page-outline-rows';
import type { ContentTables } from './tables';

/** Whole pages, a stage at a time. Whoever writes also raises the content-changed event. */
export interface PageDocuments {
  /** Every page of the stage, by id, or only those named. */
  read(stage: Stage, pageIds?: readonly string[]): Promise<PageDocument[]>;
  /** The ids of the pages that make any of these mentions, in either stage. */
  mentioning(mentions: readonly Mention[]): Promise<string[]>;
  /** Replaces the page in that stage: a language that the document lacks is deleted. */
  write(stage: Stage, document: PageDocument, updatedAt: Timestamp): Promise<void>;
  remove(stage: Stage, pageId: string): Promise<void>;
  /** Gives the pages of an older database or backup their mentions and outlines. */
  indexOlderPages(): Promise<void>;
}

export function createPageDocuments(database: Database): PageDocuments {
  const db = () => database.query<ContentTables>();

  async function readSome(stage: Stage, pageIds?: readonly string[]): Promise<PageDocument[]> {
    const rows = await db()
      .selectFrom('pages')
      .innerJoin('page_texts as text', (join) =>
        join.onRef('text.page_id', '=', 'pages.id').on('text.stage', '=', stage),
      )
      .select(['pages.id', 'pages.facts', 'text.language', 'text.heading', 'text.blocks'])
      .where('pages.stage', '=', stage)
      .$if(pageIds !== undefined, (query) => query.where('pages.id', 'in', pageIds ?? []))
      .orderBy('pages.id')
      .execute();

    const pages = new Map<string, PageDocument & { texts: Partial<Record<Language, PageText>> }>();
    for (const { id, facts, language, heading, blocks } of rows) {
      const page = pages.get(id) ?? { facts: parseJson(storedFacts, facts), texts: {} };
      page.texts[language] = { ...parseJson(storedHeading, heading), blocks: parseJson(storedBlocks, blocks) };
      pages.set(id, page);
    }
    return [...pages.values()];
  }

  async function index(stage: Stage, document: PageDocument): Promise<void> {
    const { id } = document.facts;
    const page = { page_id: id, stage };
    await db()
      .deleteFrom('page_mentions')
      .where((eb) => eb.and(page))
      .execute();
    for (const mentions of batchesOf(mentionsOf(document))) {
      await db()
        .insertInto('page_mentions')
        .values(mentions.map((mention) => ({ ...page, mention })))
        .execute();
    }
    const outline = outlineRowOf(stage, document);
    await db()
      .insertInto('page_outlines')
      .values(outline)
      .onConflict((conflict) => conflict.columns(['page_id', 'stage']).doUpdateSet(outline))
      .execute();
    const digest = createHash('sha256').update(toJson(document)).digest('base64url').slice(0, 16);
    await db()
      .updateTable('pages')
      .set({ digest })
      .where((eb) => eb.and({ id, stage }))
      .execute();
  }

  async function indexOlderPages(): Promise<void> {
    for (const { id, stage } of await db()
      .selectFrom('pages')
      .select(['id', 'stage'])
      .where('digest', 'is', null)
      .execute()) {
      await database.atomically(async () => {
        for (const document of await readSome(stage, [id])) await index(stage, document);
      });
    }
  }

  return {
    indexOlderPages,

    async read(stage, pageIds) {
      const batches = pageIds ? [...batchesOf(pageIds)] : [undefined];
      return (await Promise.all(batches.map((ids) => readSome(stage, ids)))).flat();
    },

    async mentioning(mentions) {
      await indexOlderPages();
      const idsOf = (some: readonly Mention[]) =>
        db().selectFrom('page_mentions').select('page_id').where('mention', 'in', some).execute();
      const rows = await Promise.all([...batchesOf(mentions)].map(idsOf));
      return [...new Set(rows.flat().map((row) => row.page_id))];
    },

    write: (stage, document, updatedAt) =>
      database.atomically(async () => {
        const { facts, texts } = document;
        const columns = { facts: toJson(facts), updated_at: updatedAt };
        await db()
          .insertInto('pages')
          .values({ id: facts.id, stage, ...columns })
          .onConflict((conflict) => conflict.columns(['id', 'stage']).doUpdateSet(columns))
          .execute();

        const page = { page_id: facts.id, stage };
        const rows = mapLocalized(texts, ({ blocks, ...heading }, language) => ({
          ...page,
          language,
          heading: toJson(heading),
          blocks: toJson(blocks),
        }));
        await db()
          .deleteFrom('page_texts')
          .where((eb) => eb.and(page))
          .execute();
        for (const row of Object.values(rows)) await db().insertInto('page_texts').values(row).execute();
        await index(stage, document);
      }),

    async remove(stage, id) {
      await db()
        .deleteFrom('pages')
        .where((eb) => eb.and({ id, stage }))
        .execute();
    },
  };
}
