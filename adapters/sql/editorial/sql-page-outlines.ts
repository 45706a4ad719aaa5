import type { Stage } from '~/domain/content/pages/page';
import type { PublicationState } from '~/domain/editorial/edition';
import type { PageOutline, PageOutlines } from '~/domain/editorial/tree/page-outlines';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { bestLanguage, mapLocalized, preferring, type Localized } from '~/domain/shared/language';
import { countPages } from '~/domain/shared/paging';
import { batchesOf, parseJson } from '../columns';
import { createPageDocuments } from '../content/page-documents';
import { storedOutline, type StoredOutline } from '../content/page-outline-rows';
import type { ContentTables } from '../content/tables';
import type { Database } from '../database';
import { comparable, holds, searchKey } from '../folding';

const MOST_WORDS = 8;

function statesOf(draft: StoredOutline, live: StoredOutline | undefined): Localized<PublicationState> {
  const source = bestLanguage(draft.titles, preferring(draft.facts.translationSourceLanguage));
  return mapLocalized(draft.digests, (digest, language) => {
    if (!live?.digests[language]) return 'unpublished';
    const hasSameFacts = language !== source || canonicalJson(draft.facts) === canonicalJson(live.facts);
    return hasSameFacts && live.digests[language] === digest ? 'published' : 'changed';
  });
}

export function createSqlPageOutlines(database: Database): PageOutlines {
  const documents = createPageDocuments(database);
  const outlines = () => database.query<ContentTables>().selectFrom('page_outlines');

  async function read(ids: readonly string[]): Promise<PageOutline[]> {
    if (ids.length === 0) return [];
    const rows = await outlines().select(['page_id', 'stage', 'outline']).where('page_id', 'in', ids).execute();
    const children = await outlines()
      .select((eb) => ['parent_id', eb.fn.countAll<number>().as('count')])
      .where((eb) => eb.and({ stage: 'DRAFT', page_group: 'content' }))
      .where('parent_id', 'in', ids)
      .groupBy('parent_id')
      .execute();
    const outlineOf = (id: string, stage: Stage): StoredOutline | undefined => {
      const row = rows.find((one) => one.page_id === id && one.stage === stage);
      return row && parseJson(storedOutline, row.outline);
    };

    return ids.flatMap((id) => {
      const draft = outlineOf(id, 'DRAFT');
      if (!draft) return [];
      const childCount = children.find((one) => one.parent_id === id)?.count ?? 0;
      return {
        id,
        childCount,
        facts: draft.facts,
        titles: draft.titles,
        states: statesOf(draft, outlineOf(id, 'PUBLISHED')),
      };
    });
  }

  return {
    async find({ siteId, group, parentId, text = '', page, pageSize }) {
      await documents.indexOlderPages();
      const wanted = {
        stage: 'DRAFT',
        site_id: siteId && comparable(siteId),
        page_group: group,
        parent_id: parentId === null ? '' : parentId && comparable(parentId),
      } as const;
      const words = searchKey(text).split(' ').filter(Boolean).slice(0, MOST_WORDS);
      const matching = outlines()
        .where((eb) => eb.and(wanted))
        .$if(group === undefined, (query) => query.where('page_group', '!=', 'bin'))
        .where((eb) => eb.and(words.map((word) => holds(eb.ref('search_key'), word))));
      const { total } = await matching.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
      const rows = await matching
        .select('page_id')
        .$if(group === undefined, (query) => query.orderBy('page_group'))
        .orderBy('sort_key')
        .orderBy('page_id')
        .limit(pageSize)
        .offset((page - 1) * pageSize)
        .execute();
      return { items: await read(rows.map((row) => row.page_id)), page, total, pageCount: countPages(total, pageSize) };
    },

    async byIds(ids) {
      await documents.indexOlderPages();
      return (await Promise.all([...batchesOf([...new Set(ids.map(comparable))])].map(read))).flat();
    },
  };
}
