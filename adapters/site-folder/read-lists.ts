import { keyOf, newestFirst } from '~/domain/content/import/import-entries';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import type { Navigation } from '~/domain/content/navigation/navigation';
import { mapLocalized, type Localized } from '~/domain/shared/language';
import type { SystemData } from '~/domain/sites/site';
import type { ContentReading } from './files/reading';
import type { Format } from './format/codecs';
import { navigation } from './format/navigation';
import { download, newsItem, redirect, storyCategory, storyContact } from './format/records';
import { countryEntry, languageEntry, site, usualLanguages } from './format/system';
import { FOLDERS, LIST_FILES, navigationFile } from './layout';
import { decode, decodeByLanguage, entriesOf, readYamlFile } from './yaml/decode-yaml';
import type { YamlSource } from './yaml/parse-yaml';

/** All of a site folder but its pages. */
export async function readLists(reading: ContentReading): Promise<Omit<ContentSnapshot, 'pages'>> {
  const names = await reading.list('');

  async function readList<Entry>(
    file: string,
    decodeEntry: (source: YamlSource) => Entry | undefined,
    keyOfEntry: (entry: Entry) => string,
  ): Promise<Entry[]> {
    const source = names.includes(file) ? await readYamlFile(file, reading) : undefined;
    const entries = new Map<string, Entry>();
    for (const written of source ? entriesOf(source, reading) : []) {
      const entry = decodeEntry(written);
      if (entry === undefined) continue;
      const key = keyOfEntry(entry);
      if (entries.has(key)) reading.report({ file, line: written.lineOf([]), cause: `"${key}" is listed twice` });
      else entries.set(key, entry);
    }
    return [...entries.values()];
  }

  const plain = <Entry>(file: string, format: Format<Entry>, key: (entry: Entry) => string): Promise<Entry[]> =>
    readList(file, (source) => decode(format, source, reading), key);
  const localized = <Key extends string, Entry extends Record<Key, string>>(
    file: string,
    format: Format<Entry>,
    key: Key,
  ) =>
    readList(
      file,
      (source) => decodeByLanguage(format, source, reading),
      (entry) => keyOf(entry, key),
    );

  const listedCountries = await plain(LIST_FILES.countries, countryEntry, ({ countryCode }) => countryCode);
  const countries = listedCountries.map((country, sortIndex) => ({ ...country, sortIndex }));
  const system: SystemData = {
    countries,
    languages: names.includes(LIST_FILES.languages)
      ? await plain(LIST_FILES.languages, languageEntry, ({ languageCode }) => languageCode)
      : usualLanguages(countries),
    sites: await plain(LIST_FILES.sites, site, ({ id }) => id),
  };

  return {
    fallbackLanguage: reading.fallbackLanguage,
    portalSegment: reading.portalSegment,
    system,
    navigations: await readNavigations(system, reading),
    redirects: await plain(LIST_FILES.redirects, redirect, ({ previousUrl }) => previousUrl),
    files: (await localized(LIST_FILES.files, download, 'slug')).flatMap((versions) =>
      Object.values(mapLocalized(versions, (file, language) => ({ ...file, language }))),
    ),
    storyCategories: await localized(LIST_FILES.storyCategories, storyCategory, 'slug'),
    storyContacts: await localized(LIST_FILES.storyContacts, storyContact, 'id'),
    news: newestFirst(await localized(LIST_FILES.news, newsItem, 'id')),
  };
}

async function readNavigations(
  { sites }: SystemData,
  reading: ContentReading,
): Promise<ContentSnapshot['navigations']> {
  const written = (await reading.list(FOLDERS.navigation)).map((name) => name.replace(/\.yaml$/, ''));
  const navigations = new Map<string, Localized<Navigation>>();
  for (const siteId of new Set([...sites.map(({ id }) => id), ...written])) {
    const source = await readYamlFile(navigationFile(siteId), reading);
    const versions = source && decodeByLanguage(navigation, source, reading);
    if (versions) navigations.set(siteId, versions);
  }
  return Object.fromEntries(navigations);
}
