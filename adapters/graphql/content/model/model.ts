import { THEMES } from '~/domain/content/pages/page';
import { LANGUAGES } from '~/domain/shared/language';
import {
  asset,
  choice,
  component,
  flag,
  instant,
  json,
  key,
  many,
  prose,
  relation,
  required,
  text,
  whole,
  wording,
  type Fields,
} from './fields';

export const ENUMERATIONS: Readonly<Record<string, readonly string[]>> = {
  MeasurementSystem: ['Metric', 'Imperial'],
  Theme: THEMES,
  MarketingBackground: ['Dark_White', 'Light_Dark', 'Accent_White'],
  PageType: ['Content', 'Home'],
  SystemPageVariant: ['Error', 'Stories', 'MediaReleases'],
  Protection: ['None', 'Password', 'Role'],
  ContentLanguage: LANGUAGES,
  TranslationState: ['Translated', 'MarkedForTranslation', 'InProgress'],
  HeroLayout: ['cover', 'split'],
  ImageTextLayout: ['imageLeft', 'imageRight', 'stretched', 'breakOut'],
};

export const PAGE_MODELS = ['ContentPage', 'Story', 'MediaRelease', 'SystemPage'] as const;

const anyPage = relation(...PAGE_MODELS);
const link = component('PageLink', 'PathLink', 'ExternalLink', 'ProductLink', 'ServiceLink');
const title = wording;
const countries = { ...many(text), description: 'Country codes such as CH. Leave empty for all countries.' };
const menuItem = { title, breadcrumbOverride: wording, link, countries, hidden: flag, hideSubItems: flag };

const BLOCKS = {
  HeroBlock: {
    layout: choice('HeroLayout'),
    overline: wording,
    title: required(title),
    lead: wording,
    image: asset,
    links: many(link),
  },
  RichTextBlock: { body: prose },
  ImageTextBlock: {
    layout: choice('ImageTextLayout'),
    overline: wording,
    title,
    body: prose,
    image: asset,
    links: many(link),
  },
  TeaserGridBlock: { title, lead: wording, teasers: many(component('Teaser')) },
  KeyFiguresBlock: { title, figures: many(component('KeyFigure')) },
  QuoteBlock: { text: required(wording), author: required(wording), role: wording, image: asset },
  AccordionBlock: { title, items: many(component('AccordionItem')) },
  VideoBlock: {
    title: required(title),
    caption: wording,
    video: asset,
    url: { ...wording, description: 'On YouTube or Vimeo, in place of an uploaded video.' },
    poster: asset,
  },
  DownloadsBlock: { title, files: many(relation('DownloadFile')) },
  TableBlock: { title, head: many(wording), rows: many(component('TableRow')), note: wording },
  CallToActionBlock: { title: required(title), text: wording, links: many(link) },
  FormBlock: {
    form: {
      ...required(text),
      description: "expert, oss, whitepaper, subscribe, or the name of one of the site's own forms.",
    },
    title,
    lead: wording,
    file: relation('DownloadFile'),
  },
  LatestStoriesBlock: { title },
} satisfies Record<string, Fields>;

export const COMPONENTS: Readonly<Record<string, Fields>> = {
  PageLink: { text: wording, page: anyPage, pageParameters: wording, openInNewTab: flag },
  PathLink: { text: wording, path: required(wording) },
  ExternalLink: { text: wording, url: required(wording) },
  ProductLink: { text: wording, productSlug: required(text) },
  ServiceLink: { text: wording, serviceSlug: required(text) },

  Teaser: { title: required(title), text: wording, image: asset, link },
  KeyFigure: { value: required(wording), label: required(wording) },
  AccordionItem: { title: required(title), body: prose },
  TableRow: { cells: many(wording) },
  ...BLOCKS,

  HomeItem: { page: relation('ContentPage'), countries },
  MarketingSection: { logo: asset, backgroundColor: choice('MarketingBackground'), link },
  NavigationSection: { title, items: many(relation('NavigationItem')) },
  TopItem: {
    ...menuItem,
    marketingTitle: wording,
    marketingDescription: wording,
    marketingSection: component('MarketingSection'),
    sections: many(component('NavigationSection')),
  },

  PageOptions: {
    site: relation('Site'),
    countries,
    protection: choice('Protection'),
    role: text,
    theme: choice('Theme'),
    hideSideButtons: flag,
  },
  TranslationTarget: {
    language: required(choice('ContentLanguage')),
    translationState: required(choice('TranslationState')),
    exportedAt: instant,
    importedAt: instant,
    alignment: { ...json, isHidden: true, description: 'Written by the site: which passage translates which.' },
  },
  Translation: { sourceLanguage: choice('ContentLanguage'), targetLanguages: many(component('TranslationTarget')) },
};

const page = {
  title: required(title),
  slug: required(wording),
  leadText: wording,
  teaserImage: asset,
  blocks: many(component(...(Object.keys(BLOCKS) as [string, ...string[]]))),
  options: required(component('PageOptions')),
  translation: component('Translation'),
};

export const MODELS: Readonly<Record<string, Fields>> = {
  Country: {
    displayName: required(wording),
    countryCode: key,
    hidden: flag,
    sortIndex: whole,
    supportedLanguages: many(relation('Language')),
    defaultLanguage: relation('Language'),
    defaultMeasurementSystem: choice('MeasurementSystem'),
  },
  Language: { displayName: required(wording), languageCode: key, defaultCountry: relation('Country') },
  Site: {
    name: required(text),
    slug: text,
    internationalOnly: flag,
    hideSideButtons: flag,
    enableCutFont: flag,
    headerNavigation: relation('HeaderNavigation'),
    footerNavigation: relation('FooterNavigation'),
    domains: many(text),
  },
  HeaderNavigation: {
    theme: choice('Theme'),
    hidden: flag,
    homeItems: many(component('HomeItem')),
    topItems: many(component('TopItem')),
  },
  FooterNavigation: { theme: choice('Theme'), contactLink: link, sections: many(component('NavigationSection')) },
  // A model, because components nest only four levels deep.
  NavigationItem: { ...menuItem, items: many(relation('NavigationItem')) },
  SystemRedirect: { previousUrl: key, target: link },

  ContentPage: { ...page, pageType: choice('PageType'), parent: relation('ContentPage') },
  Story: {
    ...page,
    publicationDate: required(instant),
    category: relation('StoryCategory'),
    storyContacts: many(relation('StoryContact')),
    productSlugs: many(text),
  },
  MediaRelease: { ...page, publicationDate: required(instant), adhoc: flag },
  SystemPage: { ...page, variant: required(choice('SystemPageVariant')) },

  DownloadFile: {
    name: required(wording),
    slug: key,
    file: asset,
    public: { ...flag, description: 'Open to all, even if no public page lists it in a downloads block.' },
    gated: { ...flag, description: 'Released only by a whitepaper form.' },
    protectedBy: { ...anyPage, description: 'Open only to those who may see this page, whatever else lists it.' },
  },
  StoryCategory: { name: required(wording), slug: key },
  StoryContact: {
    name: required(wording),
    slug: key,
    role: wording,
    biography: wording,
    email: text,
    phone: text,
    image: asset,
  },
  NewsFeedItem: {
    title: required(title),
    text: required(wording),
    publicationDate: required(instant),
    link,
    image: asset,
  },
};

/** Added to the model that every project has. */
export const ASSET_FIELDS: Fields = { alternativeText: wording };
