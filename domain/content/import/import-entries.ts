import { canonicalJson } from '~/domain/shared/canonical-json';
import { ENGLISH, inLanguage, preferring, type Localized } from '~/domain/shared/language';
import type { NamedRecords } from '~/domain/transfer/record-ledger';
import type { DownloadFile } from '../files/download-file';
import type { NewsItem } from '../newsroom';
import type { ContentSnapshot, StagedPage } from './snapshot';

/** Stored keys must not change with the fallback language, so the order of languages is a fixed one. */
export function keyOf<Key extends string>(record: Localized<Record<Key, string>>, key: Key): string {
  return inLanguage(record, preferring(ENGLISH))?.[key] ?? '';
}

export function idOf(page: StagedPage): string {
  return page.draft.facts.id;
}

export function recordNameOf(page: StagedPage): string {
  return `page ${idOf(page)}`;
}

export function pageRecords(pages: readonly StagedPage[]): NamedRecords {
  return byKey(pages, recordNameOf);
}

export function newestFirst(news: readonly Localized<NewsItem>[]): Localized<NewsItem>[] {
  return news.toSorted((a, b) => keyOf(b, 'publicationDate').localeCompare(keyOf(a, 'publicationDate')));
}

export function filesBySlug(files: readonly DownloadFile[]): Map<string, Localized<DownloadFile>> {
  const bySlug = new Map<string, Localized<DownloadFile>>();
  for (const file of files) bySlug.set(file.slug, { ...bySlug.get(file.slug), [file.language]: file });
  return bySlug;
}

function byKey<Entry>(entries: readonly Entry[], key: (entry: Entry) => string): ReadonlyMap<string, Entry> {
  return new Map(entries.map((entry) => [key(entry), entry]));
}

export type RecordCollection =
  | 'system'
  | 'navigation'
  | 'redirect'
  | 'file'
  | 'storyCategory'
  | 'storyContact'
  | 'news';

/** Everything but the pages, in order, by collection and key. */
export function recordsOf(snapshot: ContentSnapshot): ReadonlyMap<RecordCollection, ReadonlyMap<string, unknown>> {
  return new Map<RecordCollection, ReadonlyMap<string, unknown>>([
    ['system', new Map(snapshot.system.sites.length > 0 ? [['system', snapshot.system]] : [])],
    ['navigation', new Map(Object.entries(snapshot.navigations))],
    ['redirect', byKey(snapshot.redirects, ({ previousUrl }) => previousUrl)],
    ['file', filesBySlug(snapshot.files)],
    ['storyCategory', byKey(snapshot.storyCategories, (category) => keyOf(category, 'slug'))],
    ['storyContact', byKey(snapshot.storyContacts, (contact) => keyOf(contact, 'id'))],
    ['news', byKey(newestFirst(snapshot.news), (item) => keyOf(item, 'id'))],
  ]);
}

/** What an import counts, each page and each record, as comparable text. */
export function entriesOf(snapshot: ContentSnapshot): ReadonlyMap<string, string> {
  const pages = byKey(snapshot.pages, idOf);
  return new Map(
    [['page', pages] as const, ...recordsOf(snapshot)].flatMap(([collection, entries]) =>
      [...entries].map(([key, entry]) => [`${collection} ${key}`, canonicalJson(entry)] as const),
    ),
  );
}

/** The folder's content, followed by whatever only the store holds. */
export function overlay(folder: ContentSnapshot, stored: ContentSnapshot): ContentSnapshot {
  const merged = <Entry>(ours: readonly Entry[], theirs: readonly Entry[], key: (entry: Entry) => string): Entry[] => {
    const taken = new Set(ours.map(key));
    return [...ours, ...theirs.filter((entry) => !taken.has(key(entry)))];
  };
  const { countries, languages, sites } = folder.system;
  return {
    fallbackLanguage: folder.fallbackLanguage,
    portalSegment: folder.portalSegment,
    system: { countries, languages, sites: merged(sites, stored.system.sites, ({ id }) => id) },
    pages: merged(folder.pages, stored.pages, idOf),
    navigations: Object.fromEntries(
      merged(Object.entries(folder.navigations), Object.entries(stored.navigations), ([id]) => id),
    ),
    redirects: merged(folder.redirects, stored.redirects, ({ previousUrl }) => previousUrl),
    files: merged(folder.files, stored.files, ({ slug }) => slug),
    storyCategories: merged(folder.storyCategories, stored.storyCategories, (category) => keyOf(category, 'slug')),
    storyContacts: merged(folder.storyContacts, stored.storyContacts, (contact) => keyOf(contact, 'id')),
    news: merged(folder.news, stored.news, (item) => keyOf(item, 'id')),
  };
}
