import type { Language } from '~/domain/shared/language';
import type { Country, LanguageEntry } from './country';
import type { Locale } from './locale';

/** A site as its source describes it. */
export interface SiteRecord {
  readonly id: string;
  readonly name: string;
  readonly slug?: string;
  readonly internationalOnly: boolean;
  readonly hideSideButtons: boolean;
  readonly enableCutFont: boolean;
  readonly headerNavigationId?: string;
  readonly footerNavigationId?: string;
  /** Each a host, with an optional slug after a slash. */
  readonly domains: readonly string[];
}

export interface SystemData {
  readonly countries: readonly Country[];
  readonly languages: readonly LanguageEntry[];
  readonly sites: readonly SiteRecord[];
}

export interface Domain {
  readonly host: string;
  readonly slug?: string;
}

export interface Site extends Omit<SiteRecord, 'domains'> {
  readonly technicalName: string;
  readonly isMain: boolean;
  readonly domains: readonly Domain[];
  /** The segment after the locale in the site's addresses, if it has one. */
  readonly pathSlug?: string;
  /** The scheme, host and port of its absolute addresses. */
  readonly origin: string;
  /** The segment after the locale at which the main site has the customer area. */
  readonly portalSegment: string;
  readonly locales: readonly Locale[];
  readonly defaultLocale: Locale;
}

export interface SiteTweak {
  readonly add: readonly Language[];
  readonly remove: readonly Language[];
}

export interface SiteRules {
  /** Stands in for whatever a language lacks. */
  readonly fallbackLanguage: Language;
  readonly internationalLanguages: readonly Language[];
  readonly portalSegment: string;
  readonly showHiddenCountries: boolean;
  /** By site id or technical name. */
  readonly tweaks: Readonly<Record<string, SiteTweak>>;
  /** The main site's first. */
  readonly publicOrigins: readonly [string, ...string[]];
}

export function technicalNameOf(name: string): string {
  return name.toLowerCase().replaceAll(/[\s-]/g, '_').replaceAll(/\W/g, '');
}

export function parseDomain(text: string): Domain {
  const [host = '', slug] = text.trim().toLowerCase().split('/');
  return slug ? { host, slug } : { host };
}
