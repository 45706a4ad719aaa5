import { cacheArea, type CacheDependencies } from './bindings/cache';
import { catalogueArea, type CatalogueDependencies } from './bindings/catalogue';
import { contentSourceArea, type ContentSourceDependencies } from './bindings/content-source';
import { directoryArea, type DirectoryDependencies } from './bindings/directory';
import { downloadsArea, type DownloadsDependencies } from './bindings/downloads';
import { editorialArea, type EditorialDependencies } from './bindings/editorial';
import { enquiriesArea, type EnquiriesDependencies } from './bindings/enquiries';
import { identityArea, type IdentityDependencies } from './bindings/identity';
import { informationArea, type InformationDependencies } from './bindings/information';
import { mailArea, type MailDependencies } from './bindings/mail';
import { newsroomArea, type NewsroomDependencies } from './bindings/newsroom';
import { operationsArea, type OperationsDependencies } from './bindings/operations';
import { pageCacheArea, type PageCacheDependencies } from './bindings/page-cache';
import { platformArea, type PlatformDependencies } from './bindings/platform';
import { portalArea, type PortalDependencies } from './bindings/portal';
import { productSourceArea, type ProductSourceDependencies } from './bindings/product-source';
import { searchArea, type SearchDependencies } from './bindings/search';
import { siteArea, type SiteDependencies } from './bindings/site';
import { siteFolderArea, type SiteFolderDependencies } from './bindings/site-folder';
import { translationArea, type TranslationDependencies } from './bindings/translation';
import type { Collect } from './contributions';
import type { Settings } from './settings/settings';
import type { Area } from './wiring';

/** Everything that the container holds, by name. */
export interface Dependencies
  extends
    PlatformDependencies,
    OperationsDependencies,
    CacheDependencies,
    ContentSourceDependencies,
    SiteDependencies,
    SiteFolderDependencies,
    ProductSourceDependencies,
    CatalogueDependencies,
    SearchDependencies,
    NewsroomDependencies,
    MailDependencies,
    InformationDependencies,
    EnquiriesDependencies,
    IdentityDependencies,
    DirectoryDependencies,
    PortalDependencies,
    DownloadsDependencies,
    EditorialDependencies,
    TranslationDependencies,
    PageCacheDependencies {
  settings: Settings;
  collect: Collect;
}

/** Start tasks, interceptors and the parts of a site folder run in this order. */
export const areas: readonly Area<Partial<Omit<Dependencies, 'settings' | 'collect'>>>[] = [
  platformArea,
  operationsArea,
  cacheArea,
  contentSourceArea,
  siteArea,
  informationArea,
  directoryArea,
  siteFolderArea,
  productSourceArea,
  catalogueArea,
  searchArea,
  newsroomArea,
  mailArea,
  enquiriesArea,
  identityArea,
  portalArea,
  downloadsArea,
  editorialArea,
  translationArea,
  pageCacheArea,
];
