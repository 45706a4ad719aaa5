import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { PageDocument, Stage } from '~/domain/content/pages/page';
import { isHomePage } from '~/domain/content/pages/page-tree';
import { storedFacts } from '~/domain/content/pages/stored-pages';
import { groupOf } from '~/domain/editorial/tree/page-outlines';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { inLanguage, mapLocalized, preferring } from '~/domain/shared/language';
import { storedByLanguage } from '~/domain/shared/stored';
import { toJson } from '../columns';
import { searchKey } from '../folding';
import type { ContentTables } from './tables';

/** One stage of a page without its blocks. Two stages of a language are the same if their digests are. */
export const storedOutline = z.object({
  facts: storedFacts,
  titles: storedByLanguage(z.string()),
  digests: storedByLanguage(z.string()),
});

export type StoredOutline = z.infer<typeof storedOutline>;

const LONGEST_SORT_KEY = 200;

/** Digits count down, so that one ascending index gives the newest first. */
const countingDown = (date: string): string =>
  date.replaceAll(/\D/g, '').replaceAll(/\d/g, (digit) => String(9 - Number(digit)));

export function outlineRowOf(stage: Stage, { facts, texts }: PageDocument): ContentTables['page_outlines'] {
  const title = inLanguage(texts, preferring(facts.translationSourceLanguage))?.title ?? '';
  const rank = 'publicationDate' in facts ? countingDown(facts.publicationDate) : Number(!isHomePage(facts));
  const titles = mapLocalized(texts, (text) => text.title);
  const digests = mapLocalized(texts, (text) =>
    createHash('sha256').update(canonicalJson(text)).digest('base64url').slice(0, 16),
  );
  return {
    page_id: facts.id,
    stage,
    site_id: facts.siteId,
    page_group: groupOf(facts),
    parent_id: facts.kind === 'content' ? (facts.parentId ?? '') : '',
    sort_key: `${rank}${searchKey(title)}`.slice(0, LONGEST_SORT_KEY).toWellFormed(),
    search_key: searchKey([...new Set(Object.values(texts).flatMap((text) => [text.title, text.slug]))].join(' ')),
    outline: toJson<StoredOutline>({ facts, titles, digests }),
  };
}
