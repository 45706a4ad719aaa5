import { z } from 'zod';
import { filesBySlug, keyOf, newestFirst } from '../../content/import/import-entries';
import type { ContentSnapshot } from '../../content/import/snapshot';
import { storedNavigation } from '../../content/navigation/stored-navigation';
import {
  storedFile,
  storedNewsItem,
  storedRedirect,
  storedStoryCategory,
  storedStoryContact,
} from '../../content/stored-records';
import { ENGLISH, mapLocalized, type Language, type Localized } from '../../shared/language';
import { localized } from '../../sites/stored-sites';
import type { Values } from '../fields/editor-fields';
import type { Collection } from './record-fields';

export type ContentCollection = Exclude<Collection, 'form'>;
export type RecordVersions = Localized<object>;
type Records = Omit<ContentSnapshot, 'pages'>;

/** How one kind of record lies in the content. */
interface Shelf {
  /** By key, in order. */
  take(content: Records): Map<string, RecordVersions>;
  put(records: ReadonlyMap<string, RecordVersions>): Partial<Records>;
  /** What a record holds beside its form's fields. */
  identity(key: string, language: Language): Values;
}

const byKey = <Key extends string>(
  records: readonly Localized<Record<Key, string>>[],
  key: Key,
): Map<string, RecordVersions> => new Map(records.map((record) => [keyOf(record, key), record]));
const parsed = <Value>(schema: z.ZodType<Value>, records: ReadonlyMap<string, RecordVersions>): Localized<Value>[] =>
  [...records.values()].map((versions) => mapLocalized(versions, (version) => schema.parse(version)));
const flat = <Value>(records: readonly Localized<Value>[]): Value[] =>
  records.flatMap((versions) => Object.values(versions));

export const SHELVES: Readonly<Record<ContentCollection, Shelf>> = {
  navigation: {
    take: ({ navigations }) => new Map(Object.entries(navigations)),
    put: (records) => ({
      navigations: z.record(z.string(), localized(storedNavigation)).parse(Object.fromEntries(records)),
    }),
    identity: () => ({}),
  },
  news: {
    take: ({ news }) => byKey(news, 'id'),
    put: (records) => ({ news: newestFirst(parsed(storedNewsItem, records)) }),
    identity: (id) => ({ id }),
  },
  file: {
    take: ({ files }) => filesBySlug(files),
    put: (records) => ({ files: flat(parsed(storedFile, records)) }),
    identity: (slug, language) => ({ slug, language }),
  },
  // A redirect has no languages, so one stands for all.
  redirect: {
    take: ({ redirects }) => new Map(redirects.map((redirect) => [redirect.previousUrl, { [ENGLISH]: redirect }])),
    put: (records) => ({ redirects: flat(parsed(storedRedirect, records)) }),
    identity: () => ({}),
  },
  storyCategory: {
    take: ({ storyCategories }) => byKey(storyCategories, 'slug'),
    put: (records) => ({ storyCategories: parsed(storedStoryCategory, records) }),
    identity: (slug) => ({ slug }),
  },
  storyContact: {
    take: ({ storyContacts }) => byKey(storyContacts, 'id'),
    put: (records) => ({ storyContacts: parsed(storedStoryContact, records) }),
    identity: (id) => ({ id, slug: id }),
  },
};
