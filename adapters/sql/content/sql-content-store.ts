import { documentsIn, STAGES } from '~/domain/content/checks/check-flaw';
import type { ContentEvents } from '~/domain/content/content-changed';
import { recordsOf } from '~/domain/content/import/import-entries';
import type { ContentStore } from '~/domain/content/import/import-ports';
import type { ContentRules, ContentSnapshot } from '~/domain/content/import/snapshot';
import type { Stage } from '~/domain/content/pages/page';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { batchesOf, toJson } from '../columns';
import type { Database } from '../database';
import { createPageDocuments } from './page-documents';
import { readRecords, readStagedPages } from './read-content';
import type { ContentTables } from './tables';

export interface ContentStorePorts {
  readonly contentRules: ContentRules;
  readonly database: Database;
  readonly clock: Clock;
  readonly contentEvents: ContentEvents;
}

export function createSqlContentStore({
  database,
  clock,
  contentEvents,
  contentRules,
}: ContentStorePorts): ContentStore {
  const documents = createPageDocuments(database);

  const read = async (): Promise<ContentSnapshot> => ({
    ...(await readRecords(database, contentRules)),
    pages: await readStagedPages(database),
  });

  /** Resolves with the ids of the pages that it changed. */
  async function writePages(stage: Stage, before: ContentSnapshot, after: ContentSnapshot): Promise<string[]> {
    const stored = new Map(documentsIn(before, stage).map((page) => [page.facts.id, canonicalJson(page)]));
    const wanted = new Map(documentsIn(after, stage).map((page) => [page.facts.id, page]));
    const changed = [...wanted.values()].filter((page) => stored.get(page.facts.id) !== canonicalJson(page));
    const gone = [...stored.keys()].filter((id) => !wanted.has(id));
    for (const page of changed) await documents.write(stage, page, timestamp(clock));
    for (const id of gone) await documents.remove(stage, id);
    return [...changed.map(({ facts }) => facts.id), ...gone];
  }

  /** Resolves with whether it changed any. */
  async function writeRecords(before: ContentSnapshot, after: ContentSnapshot): Promise<boolean> {
    const db = database.query<ContentTables>();
    const stored = recordsOf(before);
    const changed = [...recordsOf(after)].filter(
      ([collection, records]) => canonicalJson([...records]) !== canonicalJson([...(stored.get(collection) ?? [])]),
    );
    for (const [collection, records] of changed) {
      const rows = [...records].map(([key, record], position) => ({ collection, key, position, body: toJson(record) }));
      await db.deleteFrom('content_records').where('collection', '=', collection).execute();
      for (const batch of batchesOf(rows)) await db.insertInto('content_records').values(batch).execute();
    }
    return changed.length > 0;
  }

  async function writeChanges(before: ContentSnapshot, after: ContentSnapshot): Promise<void> {
    const ids = new Set<string>();
    for (const stage of STAGES) for (const id of await writePages(stage, before, after)) ids.add(id);
    if ((await writeRecords(before, after)) || ids.size > 0) await contentEvents.raise({ scopes: ['content'] });
  }

  return {
    read: () => database.atomically(read),
    write: (snapshot) => database.atomically(async () => writeChanges(await read(), snapshot)),
    writePart: (before, after) => database.atomically(() => writeChanges(before, after)),
  };
}
