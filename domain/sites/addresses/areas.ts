export const EDITOR_SEGMENT = 'editor';
export const PRODUCTS_SEGMENT = 'products';
export const SERVICES_SEGMENT = 'services';
export const STORIES_SEGMENT = 'stories';
export const RELEASES_SEGMENT = 'media-releases';
export const SEARCH_SEGMENT = 'search';
export const COMPARE_SEGMENT = 'compare';
export const ENQUIRY_SEGMENT = 'enquiry';
/** Beneath the stories. */
export const CONTACTS_SEGMENT = 'contacts';
/** Beneath the stories and the releases. */
export const FEED_SEGMENT = 'feed.xml';

/** First segments, after the locale, of what only the main site serves. */
const MAIN_SITE_SEGMENTS: readonly string[] = [
  EDITOR_SEGMENT,
  PRODUCTS_SEGMENT,
  SERVICES_SEGMENT,
  STORIES_SEGMENT,
  RELEASES_SEGMENT,
  COMPARE_SEGMENT,
];

const UNPREFIXED_SEGMENTS: ReadonlySet<string> = new Set([
  'api',
  'file',
  'm',
  'callback',
  'blank-callback',
  'style-guide',
  'demo',
  'assets',
  'media',
  '_build',
  'robots.txt',
  'sitemap.xml',
  'sitemaps',
  'healthz',
  'readyz',
]);

/** Whether a path is served as it is, without a locale in front. */
export function isUnprefixed(path: readonly string[]): boolean {
  return UNPREFIXED_SEGMENTS.has(path[0] ?? '');
}

export type Area = 'public' | 'portal' | 'editor' | 'technical';

/** `segments` follow the locale, or make the whole of an unprefixed path. */
export function areaOf(segments: readonly string[], portalSegment: string): Area {
  const first = segments[0]?.toLowerCase();
  if (first === portalSegment || first === 'm') return 'portal';
  if (first === EDITOR_SEGMENT) return 'editor';
  return ['style-guide', 'callback', 'blank-callback', 'sign-in', 'demo'].includes(first ?? '')
    ? 'technical'
    : 'public';
}

export function belongsToMainSite(segments: readonly string[], portalSegment: string): boolean {
  return [portalSegment, ...MAIN_SITE_SEGMENTS].includes(segments[0]?.toLowerCase() ?? '');
}

/** The embedded provider's screens lie beneath this segment, after the locale. */
export const SIGN_IN_SEGMENT = 'sign-in';

export const TICKETS_SEGMENT = 'tickets';

export const LIST_SEGMENT = 'list';
