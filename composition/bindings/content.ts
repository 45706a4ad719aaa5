import { createMediaLibrary } from '~/adapters/images/media-library';
import { createCatalogueMedia } from '~/adapters/sql/catalogue/catalogue-media';
import { createSqlPublicMedia } from '~/adapters/sql/content/sql-public-media';
import { createFilePreviews, type MayPreviewFile } from '~/domain/content/files/file-previews';
import { newsSiteIdsOf } from '~/domain/content/files/last-sites';
import { createPageFiles, type PageFiles } from '~/domain/content/files/page-files';
import { createMediaAccess, type IsPublicMedia, type PublicMediaStore } from '~/domain/content/files/public-media';
import { settleGuards } from '~/domain/content/import/store-content';
import { createPageAccess, type PageAccess } from '~/domain/content/pages/page-access';
import { createPages, type Pages } from '~/domain/content/pages/pages';
import { createSitemap, type Sitemap } from '~/domain/content/pages/sitemap';
import { createSites, type Sites } from '~/domain/content/sites';
import type { MediaLibrary } from '~/domain/media/media';
import { createReception, type Reception } from '~/domain/routing/reception';
import type { ContentSource } from '~/ui/http/content-security-policy.server';
import type { DeliverMedia } from '~/ui/http/file-response';
import type { SiteSettings } from '~/ui/http/site-settings';
import { createMediaDelivery } from '../http/media-delivery';
import { siteFileEndpoints } from '../http/site-files';
import { createPortalHistory, type PortalHistory } from '../portal-history';
import { siteRulesOf, siteSettingsOf } from '../settings/site-settings';
import { from, type Area } from '../wiring';

export interface ContentDependencies {
  sites: Sites;
  portalHistory: PortalHistory;
  reception: Reception;
  mediaLibrary: MediaLibrary;
  siteSettings: SiteSettings;
  pages: Pages;
  sitemap: Sitemap;
  pageAccess: PageAccess;
  mayPreviewFile: MayPreviewFile;
  pageFiles: PageFiles;
  deliverMedia: DeliverMedia;
  publicMediaStore: PublicMediaStore;
  isPublicMedia: IsPublicMedia;
  contentSources: readonly ContentSource[];
}

declare module '../dependencies' {
  interface Dependencies extends ContentDependencies {}
}

export const contentArea: Area<ContentDependencies> = {
  provides: {
    sites: from(['content', 'settings'], ({ content, settings }) =>
      createSites(content, siteRulesOf(settings), settings.sites.tokens),
    ),
    portalHistory: from(['settings', 'installationFacts', 'sites'], createPortalHistory),
    reception: from(
      ['sites', 'redirectSource', 'productLinks', 'portalHistory', 'settings'],
      ({ sites, settings, portalHistory, redirectSource, productLinks }) =>
        createReception(
          sites,
          { content: redirectSource, productLinks },
          { ...settings.sites, formerPortalSegments: portalHistory.formerSegments },
        ),
    ),
    mediaLibrary: from(['fileStore'], ({ fileStore }) => createMediaLibrary(fileStore)),
    siteSettings: from(['settings'], ({ settings }) => siteSettingsOf(settings)),
    pages: from(['content', 'productLinks', 'logger', 'settings'], ({ settings, ...sources }) =>
      createPages(sources, settings.sites.careersPath),
    ),
    pageAccess: from(
      ['signer', 'rateLimits', 'settings', 'passwordHasher'],
      ({ signer, rateLimits, settings, passwordHasher }) =>
        createPageAccess(signer, rateLimits, settings.sites.pagePasswords, passwordHasher),
    ),
    sitemap: from(['sites', 'content', 'collect'], ({ sites, content, collect }) =>
      createSitemap(sites, content, collect('sitemapSources')),
    ),
    mayPreviewFile: from(['publishingStore', 'pageOutlines'], ({ publishingStore, pageOutlines }) =>
      createFilePreviews({
        pagesMentioning: (named) => publishingStore.mentioning([named]),
        sitesOfPages: async (pageIds) => (await pageOutlines.byIds(pageIds)).map(({ facts }) => facts.siteId),
        sitesOfNews: async () => newsSiteIdsOf(await publishingStore.records()),
      }),
    ),
    pageFiles: from(['content', 'sites', 'pageAccess', 'mayPreviewFile'], createPageFiles),
    deliverMedia: from(['fileStore'], ({ fileStore }) => createMediaDelivery(fileStore)),
    publicMediaStore: from(['database'], ({ database }) => createSqlPublicMedia(database)),
    isPublicMedia: from(
      ['publicMediaStore', 'database', 'documentStore', 'contentOwner', 'dataCache', 'clock'],
      ({ publicMediaStore, database, documentStore, contentOwner, dataCache, clock }) => {
        const ofProducts = createCatalogueMedia(database);
        return createMediaAccess({
          clock,
          // Hygraph has its own copies, and may guard what the store's pages still show.
          ofContent: async (id) => (contentOwner === 'hygraph' ? undefined : publicMediaStore.find(id)),
          isShownElsewhere: async (id) =>
            (await dataCache.remember('products', 'media', ofProducts)).has(id) ||
            (await documentStore.hasPublicFile(id)),
        });
      },
    ),
    contentSources: from(['collect'], ({ collect }) => collect('allowedSources')),
  },
  endpoints: from(['deliverMedia', 'isPublicMedia', 'texts', 'settings'], (sources) => [siteFileEndpoints(sources)]),

  startTasks: from(
    ['transactions', 'importLedger', 'contentStore', 'publicMediaStore', 'embargo', 'contentEvents'],
    ({ transactions, importLedger, ...ports }) => [
      () =>
        transactions.atomically(async () => {
          await importLedger.lock();
          await settleGuards(ports);
        }),
    ],
  ),
};
