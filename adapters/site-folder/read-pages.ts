import type { StagedPage } from '~/domain/content/import/snapshot';
import { HOME_SLUG, ID_SHAPE, type PageFacts, type PageText, type Stage } from '~/domain/content/pages/page';
import { LANGUAGES, languagesOf, type Language, type Localized } from '~/domain/shared/language';
import type { SiteRecord } from '~/domain/sites/site';
import type { ContentReading } from './files/reading';
import { factsFormats } from './format/page';
import { ID_EXPECTED } from './format/values';
import { factsFileName, FOLDERS, pageFolder, textFileName } from './layout';
import { readPageText, type WrittenText } from './markdown/read-page-text';
import { decode, readYamlFile } from './yaml/decode-yaml';

type PagePlace = Pick<PageFacts, 'kind' | 'siteId' | 'id'>;

export const PAGE_FILE_NAMES: ReadonlySet<string> = new Set(
  (['PUBLISHED', 'DRAFT'] as const).flatMap((stage) => [
    factsFileName(stage),
    ...LANGUAGES.map((language) => textFileName(language, stage)),
  ]),
);

export interface FoundPages {
  readonly pages: readonly StagedPage[];
  /** Of the pages that have a folder, but could not be read. */
  readonly brokenIds: readonly string[];
}

export async function readPages(sites: readonly SiteRecord[], reading: ContentReading): Promise<FoundPages> {
  const pages: StagedPage[] = [];
  const brokenIds: string[] = [];
  const folders = new Map<string, string>();

  for (const place of await findPages(sites, reading)) {
    const file = pageFolder(place);
    const namesake = folders.get(place.id);
    folders.set(place.id, file);
    if (namesake) reading.report({ file, cause: `the id "${place.id}" is taken by ${namesake}` });
    else if (!ID_SHAPE.test(place.id))
      reading.report({ file, cause: `a page is a folder named by its id: ${ID_EXPECTED}` });
    else {
      const page = await readPage(place, reading);
      if (page) pages.push(page);
      else brokenIds.push(place.id);
    }
  }
  return { pages, brokenIds };
}

async function findPages(sites: readonly SiteRecord[], reading: ContentReading): Promise<PagePlace[]> {
  const mainSiteId = sites.find((site) => !site.slug)?.id ?? '';
  const placesIn = async (folder: string, kind: PagePlace['kind'], siteId: string): Promise<PagePlace[]> =>
    (await reading.list(folder)).map((id) => ({ kind, siteId, id }));

  const siteIds = await reading.list(FOLDERS.pages);
  const places = await Promise.all([
    ...siteIds.map((siteId) => placesIn(`${FOLDERS.pages}/${siteId}`, 'content', siteId)),
    placesIn(FOLDERS.story, 'story', mainSiteId),
    placesIn(FOLDERS.mediaRelease, 'mediaRelease', mainSiteId),
  ]);
  return places.flat();
}

async function readPage(place: PagePlace, reading: ContentReading): Promise<StagedPage | undefined> {
  const folder = pageFolder(place);
  const names = await reading.list(folder);
  for (const name of names.filter((candidate) => !PAGE_FILE_NAMES.has(candidate))) {
    const cause = 'expected page.yaml or a text named by its language, such as en.md or en.draft.md';
    reading.report({ file: `${folder}/${name}`, cause });
  }

  async function readFacts(stage: Stage): Promise<PageFacts | undefined> {
    const file = `${folder}/${factsFileName(stage)}`;
    const exists = names.includes(factsFileName(stage));
    const source = exists ? await readYamlFile(file, reading) : { file, value: {}, lineOf: () => 1 };
    const facts = source && decode(factsFormats(reading.fallbackLanguage)[place.kind], source, reading);
    return facts && { ...facts, id: place.id, siteId: place.siteId };
  }

  async function readTexts(stage: Stage, facts: PageFacts | undefined): Promise<Localized<PageText>> {
    const texts: Partial<Record<Language, PageText>> = {};
    for (const language of LANGUAGES.filter((candidate) => names.includes(textFileName(candidate, stage)))) {
      const file = `${folder}/${textFileName(language, stage)}`;
      const text = await readPageText(file, reading);
      const slug = text && facts && slugOf(text, facts);
      if (text && slug) texts[language] = { ...text, slug };
      else if (text && facts) reading.report({ file, line: 2, cause: 'slug: is missing' });
    }
    return texts;
  }

  const facts = await readFacts('PUBLISHED');
  const draftFacts = names.includes(factsFileName('DRAFT')) ? await readFacts('DRAFT') : facts;
  const published = await readTexts('PUBLISHED', facts);
  const texts = { ...published, ...(await readTexts('DRAFT', draftFacts)) };
  if (!names.some((name) => name.endsWith('.md')))
    reading.report({ file: folder, cause: 'a page needs a text, such as en.md' });
  if (!facts || !draftFacts || languagesOf(texts).length === 0) return undefined;

  const draft = { facts: draftFacts, texts };
  return languagesOf(published).length === 0 ? { draft } : { draft, published: { facts, texts: published } };
}

function slugOf({ slug }: WrittenText, facts: PageFacts): string | undefined {
  if (facts.kind === 'system') return slug ?? facts.variant;
  return facts.kind === 'content' && facts.pageType === 'Home' ? (slug ?? HOME_SLUG) : slug;
}
