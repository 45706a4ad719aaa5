import { urlAt } from '~/domain/routing/address';
import { localesWith, type Versions } from '~/domain/routing/alternates';
import type { Timestamp } from '~/domain/shared/clock';
import type { Site } from '~/domain/sites/site';
import type { ContentPort } from './content-port';
import { versionsOnSite } from './find-page';
import type { Sites } from './sites';

export interface SitemapEntry {
  readonly url: string;
  readonly lastModified?: Timestamp;
}

/** Addresses of the main site that are no content pages, such as the catalogue's. */
export type SitemapSource = () => Promise<readonly Versions[]>;

export interface Sitemap {
  /** Every public address of the sites at an origin, in each language that it is written in. */
  entriesAt(origin: string): Promise<SitemapEntry[]>;
}

export function createSitemap(sites: Sites, content: ContentPort, sources: readonly SitemapSource[]): Sitemap {
  async function entriesOf(site: Site): Promise<SitemapEntry[]> {
    const [tree, navigation, others] = await Promise.all([
      sites.tree('PUBLISHED'),
      content.navigation(site.id, site.defaultLocale.language, 'PUBLISHED'),
      Promise.all(site.isMain ? sources.map((source) => source()) : []),
    ]);
    const entries = (versions: Versions, lastModified?: Timestamp): SitemapEntry[] =>
      localesWith(site, versions).map((locale) => ({
        url: urlAt({ site, locale }, versions.paths[locale.language]),
        lastModified,
      }));

    return [
      ...tree.pages
        .filter((page) => page.siteId === site.id && tree.isListed(page))
        .flatMap((page) =>
          entries(versionsOnSite(page, { tree, site }, navigation?.header.homeItems ?? []), page.updatedAt),
        ),
      ...others.flat().flatMap((versions) => entries(versions)),
    ];
  }

  return {
    async entriesAt(origin) {
      const atOrigin = (await sites.network()).sites.filter((site) => site.origin === origin);
      const entries = (await Promise.all(atOrigin.map(entriesOf))).flat();
      return [...new Map(entries.map((entry) => [entry.url, entry])).values()];
    },
  };
}
