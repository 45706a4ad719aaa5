import type { ContentPort } from '~/domain/content/content-port';
import type { SitemapSource } from '~/domain/content/pages/sitemap';
import type { Sites } from '~/domain/content/sites';
import { LANGUAGES } from '~/domain/shared/language';
import { contactPath, CONTACTS_PATH, OVERVIEWS } from './addresses';

/** The screens that the product words itself, and so has in every language. */
export function createNewsroomSitemap({ sites, content }: { sites: Sites; content: ContentPort }): SitemapSource {
  return async () => {
    const { fallbackLanguage } = (await sites.network()).main.defaultLocale;
    const [tree, contacts] = await Promise.all([sites.tree('PUBLISHED'), content.storyContacts(fallbackLanguage)]);
    const open = OVERVIEWS.filter(
      (overview) =>
        !tree.pages.some((page) => page.kind === 'system' && page.variant === overview && !tree.isListed(page)),
    );
    return [...open.map((overview) => [overview]), CONTACTS_PATH, ...contacts.map(({ slug }) => contactPath(slug))].map(
      (path) => ({ paths: Object.fromEntries(LANGUAGES.map((language) => [language, path])), countries: [] }),
    );
  };
}
