import type { DownloadFile } from '~/domain/content/files/download-file';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import type { Navigation, NavigationItem } from '~/domain/content/navigation/navigation';
import type { Language } from '~/domain/shared/language';
import type { Country } from '~/domain/sites/country';
import type { SiteRecord } from '~/domain/sites/site';
import { DRAWING, LINKS, mediaUrl, PHOTO } from './blocks';
import { PAGES } from './pages';

export const many = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

export function country(countryCode: string, sortIndex: number): Country {
  return {
    countryCode,
    sortIndex,
    hidden: sortIndex === 2,
    supportedLanguages: ['de', 'fr'],
    defaultLanguage: 'de',
    defaultMeasurementSystem: sortIndex === 1 ? 'Imperial' : 'Metric',
    displayNames: { en: `Country ${countryCode}`, de: `Land ${countryCode}`, zh: `国家 ${countryCode}` },
  };
}

function site(id: string, particulars: Partial<SiteRecord> = {}): SiteRecord {
  const flags = { internationalOnly: false, hideSideButtons: false, enableCutFont: false };
  return {
    id,
    name: `Site ${id}`,
    ...flags,
    headerNavigationId: id,
    footerNavigationId: id,
    domains: [],
    ...particulars,
  };
}

export function item(title: string, items: NavigationItem[] = []): NavigationItem {
  return { title, link: LINKS[0], countries: [], hidden: false, hideSubItems: false, items };
}

export function navigation(title: string, items = [item('First', [item('Second', [item('Third')])])]): Navigation {
  const flags = { breadcrumbOverride: 'Short', countries: ['CH'], hidden: true, hideSubItems: true };
  const marketing = {
    marketingTitle: 'New',
    marketingDescription: 'Just out',
    marketingSection: { logo: DRAWING, backgroundColor: 'Light_Dark', link: LINKS[4] },
  } as const;
  return {
    header: {
      theme: 'Dark',
      hidden: false,
      homeItems: [{ pageId: 'home', countries: [] }],
      topItems: [{ title, link: LINKS[3], ...flags, ...marketing, sections: [{ title, items }] }],
    },
    footer: { theme: 'Light', contactLink: LINKS[2], sections: [{ items: [{ ...item(title), ...flags }] }] },
  };
}

export function file(slug: string, language: Language, particulars: Partial<DownloadFile> = {}): DownloadFile {
  const fileName = `${slug}-${language}.pdf`;
  const media = { url: mediaUrl(4, fileName), fileName, mimeType: 'application/pdf', size: 2048 };
  return { slug, language, name: `${slug} in ${language}`, gated: false, ...media, ...particulars };
}

function news(index: number) {
  const shared = {
    id: `news-${index}`,
    publicationDate: `2025-01-${31 - index}T09:00:00.000Z`,
    link: LINKS[5],
    image: PHOTO,
  };
  const en = { ...shared, title: `News ${index}`, text: 'Text' };
  return index === 0 ? { en, de: { ...en, title: 'Neuigkeit' } } : { en };
}

const ada = {
  id: 'ada',
  slug: 'ada-meier',
  name: 'Ada Meier',
  email: 'ada@example.com',
  phone: '+41 00',
  image: PHOTO,
};

/** One of everything that the content port can answer. */
export const SNAPSHOT: ContentSnapshot = {
  fallbackLanguage: 'en',
  portalSegment: 'mykomax',
  system: {
    countries: ['CH', 'US', 'AT'].map(country),
    languages: [
      { languageCode: 'en', displayNames: { en: 'English', de: 'Englisch' } },
      { languageCode: 'de', defaultCountry: 'CH', displayNames: { en: 'German' } },
      { languageCode: 'fr', defaultCountry: 'CH', displayNames: { en: 'French' } },
    ],
    sites: [
      site('main'),
      site('fair', {
        slug: 'fair',
        internationalOnly: true,
        hideSideButtons: true,
        enableCutFont: true,
        domains: ['fair.example/expo'],
      }),
    ],
  },
  pages: PAGES,
  navigations: { main: { en: navigation('Products'), de: navigation('Produkte') }, fair: { de: navigation('Messe') } },
  redirects: [
    { previousUrl: '/about-us', target: { kind: 'page', pageId: 'company' } },
    { previousUrl: '/de-ch/über-uns', target: { kind: 'external', url: 'https://partner.example/' } },
  ],
  files: [
    file('brochure', 'en'),
    file('brochure', 'de'),
    file('preisliste', 'de'),
    file('whitepaper', 'en', { gated: true }),
    file('forecast', 'en', { protectedBy: 'outlook' }),
  ],
  storyCategories: [
    { en: { slug: 'technology', name: 'Technology' }, de: { slug: 'technology', name: 'Technik' } },
    { en: { slug: 'people', name: 'People' } },
  ],
  storyContacts: [
    { en: { ...ada, role: 'Engineer', biography: 'Builds presses.' }, de: { ...ada, role: 'Ingenieurin' } },
  ],
  news: many(20, news),
};
