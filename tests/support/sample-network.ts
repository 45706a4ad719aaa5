import type { PageSummary } from '~/domain/content/pages/page';
import { buildPageTree } from '~/domain/content/pages/page-tree';
import type { Visit } from '~/domain/content/visit';
import type { Language } from '~/domain/shared/language';
import { memoizeByIdentity } from '~/domain/shared/memoize';
import { exactLocale } from '~/domain/sites/choose-locale';
import type { Country } from '~/domain/sites/country';
import { buildNetwork, siteById } from '~/domain/sites/network';
import type { SiteRecord, SiteRules, SystemData } from '~/domain/sites/site';

function country(countryCode: string, languages: Language[], changes: Partial<Country> = {}): Country {
  return {
    countryCode,
    hidden: false,
    supportedLanguages: languages,
    defaultLanguage: languages[0]!,
    defaultMeasurementSystem: 'Metric',
    displayNames: {},
    sortIndex: 0,
    ...changes,
  };
}

export function siteRecord(id: string, changes: Partial<SiteRecord> = {}): SiteRecord {
  return {
    id,
    name: id,
    slug: id,
    internationalOnly: true,
    hideSideButtons: false,
    enableCutFont: false,
    headerNavigationId: 'header',
    footerNavigationId: 'footer',
    domains: [],
    ...changes,
  };
}

export const SYSTEM: SystemData = {
  countries: [
    country('CH', ['de', 'fr']),
    country('FR', ['fr']),
    country('US', ['en'], { defaultMeasurementSystem: 'Imperial' }),
    country('JP', ['ja']),
    country('NO', ['en'], { hidden: true }),
  ],
  languages: [
    { languageCode: 'fr', defaultCountry: 'FR', displayNames: {} },
    { languageCode: 'ja', defaultCountry: 'JP', displayNames: {} },
  ],
  sites: [
    siteRecord('main', { slug: undefined, internationalOnly: false, domains: ['example.com'] }),
    siteRecord('fair'),
    siteRecord('events', { name: 'North America-Events!', domains: ['events.example.com'] }),
    siteRecord('cabinets', { domains: ['partners.example.com/cabinets'] }),
    siteRecord('partners', { domains: ['partners.example.com'] }),
    siteRecord('unfinished', { footerNavigationId: undefined }),
  ],
};

export const RULES: SiteRules = {
  internationalLanguages: ['en', 'de'],
  fallbackLanguage: 'en',
  portalSegment: 'mykomax',
  showHiddenCountries: false,
  tweaks: { north_america_events: { add: ['es'], remove: ['de'] }, cabinets: { add: [], remove: ['en'] } },
  publicOrigins: ['https://example.com'],
};

export const NETWORK = buildNetwork(SYSTEM, RULES);

/** A content page of the main site, with these slugs by language. */
export function page(id: string, slugs: Partial<Record<Language, string>>, changes: object = {}): PageSummary {
  return {
    id,
    kind: 'content',
    pageType: 'Content',
    siteId: 'main',
    countries: [],
    protection: { kind: 'none' },
    theme: 'Default',
    hideSideButtons: false,
    translationSourceLanguage: 'en',
    translationTargetLanguages: [],
    isPublished: true,
    updatedAt: '2026-01-01T00:00:00.000Z',
    headings: Object.fromEntries(
      Object.entries(slugs).map(([language, slug]) => [language, { slug, title: `${id} (${language})` }]),
    ),
    ...changes,
  };
}

export const TOKENS = { fair: 'secret-segment-0000' };

export const PAGES = [
  page('home', { en: 'home', de: 'home' }, { pageType: 'Home' }),
  page('home-us', { en: 'home' }, { pageType: 'Home' }),
  page('company', { en: 'company', de: 'unternehmen' }),
  page('history', { en: 'history', de: 'geschichte' }, { parentId: 'company' }),
  page('careers', { en: 'careers', de: 'karriere' }),
  page('swiss-only', { en: 'apprentices', de: 'lehre' }, { countries: ['CH'] }),
  page('orphan', { en: 'orphan' }, { parentId: 'unpublished' }),
  page('internal', { en: 'internal' }, { siteId: 'fair', protection: { kind: 'password' } }),
  page('price-list', { en: 'prices' }, { siteId: 'fair', parentId: 'internal' }),
  page('secret', { en: '{token}' }, { siteId: 'fair' }),
  page('agenda', { en: 'agenda', es: 'programa' }, { siteId: 'events' }),
];

/** A visit at a path such as `de/unternehmen`. */
/** As in a server, visits share a tree until the pages change. */
const treeOf = memoizeByIdentity((pages: PageSummary[]) => buildPageTree(pages, TOKENS, 'en'));

export function visitAt(
  path: string,
  { siteId = 'main', pages = PAGES, ...changes }: Partial<Visit> & { siteId?: string; pages?: PageSummary[] } = {},
): Visit {
  const [urlCode, ...segments] = path.split('/');
  const site = siteById(NETWORK, siteId)!;
  const tree = treeOf(pages);
  return {
    network: NETWORK,
    site,
    locale: exactLocale(site, urlCode)!,
    tree,
    segments,
    stage: 'PUBLISHED',
    nextRelease: false,
    isPreview: false,
    ...changes,
  };
}
