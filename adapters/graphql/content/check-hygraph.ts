import type { ContentPort } from '~/domain/content/content-port';
import type { Language } from '~/domain/shared/language';

const ANY_NAME = 'check';

/** Sends each kind of query once: Hygraph refuses one that names a model, field or locale that the project lacks. */
export async function checkHygraph(content: ContentPort, language: Language): Promise<string> {
  const { sites, countries } = await content.systemData();
  const published = await content.pages('PUBLISHED');
  const drafts = await content.pages('DRAFT');
  await Promise.all([
    content.blocks(published[0]?.id ?? ANY_NAME, language, 'PUBLISHED'),
    content.navigation(sites[0]?.id ?? ANY_NAME, language, 'PUBLISHED'),
    content.redirects([`/${ANY_NAME}`]),
    content.files([ANY_NAME], language, 'PUBLISHED'),
    content.storyCategories(language),
    content.storyContacts(language),
    content.relatedStoryIds(ANY_NAME),
    content.newsFeed(language),
  ]);
  return `sites: ${sites.length}, countries: ${countries.length}, pages: ${drafts.length}, published: ${published.length}`;
}
