import { filesBySlug } from '~/domain/content/import/import-entries';
import type { ContentSnapshot, StagedPage } from '~/domain/content/import/snapshot';
import type { PageFacts } from '~/domain/content/pages/page';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { languagesOf, mapLocalized, type Language, type Localized } from '~/domain/shared/language';
import type { Format } from './format/codecs';
import { navigation } from './format/navigation';
import { factsFormats } from './format/page';
import { download, newsItem, redirect, storyCategory, storyContact } from './format/records';
import { countryEntry, languageEntry, site } from './format/system';
import { factsFileName, LIST_FILES, navigationFile, pageFolder, textFileName } from './layout';
import { writePageText } from './markdown/write-page-text';
import { joinLanguages } from './yaml/by-language';
import { toYaml } from './yaml/write-yaml';

type TextFile = readonly [path: string, text: string];

/** The text files of a folder that holds this content, whose media are named by their paths. */
export function renderContent(snapshot: ContentSnapshot): Map<string, string> {
  const { fallbackLanguage } = snapshot;
  const byLanguage = <Value>(format: Format<Value>, versions: Localized<Value>): unknown =>
    joinLanguages(
      mapLocalized(versions, (version) => format.encode(version)),
      fallbackLanguage,
    );
  const localizedList = <Entry>(format: Format<Entry>, entries: readonly Localized<Entry>[]): string =>
    toYaml(entries.map((versions) => byLanguage(format, versions)));

  const { countries, languages, sites } = snapshot.system;
  const sortedCountries = countries.toSorted((a, b) => a.sortIndex - b.sortIndex);
  return new Map([
    [LIST_FILES.sites, plainList(site, sites)],
    [LIST_FILES.countries, plainList(countryEntry, sortedCountries)],
    [LIST_FILES.languages, plainList(languageEntry, languages)],
    [LIST_FILES.redirects, plainList(redirect, snapshot.redirects)],
    [LIST_FILES.files, localizedList(download, [...filesBySlug(snapshot.files).values()])],
    [LIST_FILES.news, localizedList(newsItem, snapshot.news)],
    [LIST_FILES.storyCategories, localizedList(storyCategory, snapshot.storyCategories)],
    [LIST_FILES.storyContacts, localizedList(storyContact, snapshot.storyContacts)],
    ...Object.entries(snapshot.navigations).map(([siteId, versions]): TextFile => [
      navigationFile(siteId),
      toYaml(byLanguage(navigation, versions)),
    ]),
    ...snapshot.pages.flatMap((page) => pageFiles(page, fallbackLanguage)),
  ]);
}

function plainList<Entry>(format: Format<Entry>, entries: readonly Entry[]): string {
  return toYaml(entries.map((entry) => format.encode(entry)));
}

function pageFiles({ draft, published }: StagedPage, fallbackLanguage: Language): TextFile[] {
  const factsYaml = (facts: PageFacts): string => toYaml(factsFormats(fallbackLanguage)[facts.kind].encode(facts));
  const facts = factsYaml((published ?? draft).facts);
  const files: TextFile[] = facts === toYaml({}) ? [] : [[factsFileName('PUBLISHED'), facts]];
  if (factsYaml(draft.facts) !== facts) files.push([factsFileName('DRAFT'), factsYaml(draft.facts)]);

  for (const language of languagesOf({ ...draft.texts, ...published?.texts })) {
    const [live, edited] = [published?.texts[language], draft.texts[language]];
    if (live) files.push([textFileName(language, 'PUBLISHED'), writePageText(live)]);
    if (edited && canonicalJson(edited) !== canonicalJson(live)) {
      files.push([textFileName(language, 'DRAFT'), writePageText(edited)]);
    }
  }
  return files.map(([name, text]) => [`${pageFolder(draft.facts)}/${name}`, text]);
}
