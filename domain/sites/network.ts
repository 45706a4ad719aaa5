import { ConfigurationError } from '~/domain/shared/faults';
import { inListOrder, type Language } from '~/domain/shared/language';
import type { Country, LanguageEntry } from './country';
import { originOfHost, primaryDomain } from './origins';
import { parseDomain, technicalNameOf, type Site, type SiteRecord, type SiteRules, type SystemData } from './site';
import { localesOfSite, visibleCountries } from './site-locales';

/** All sites of the installation, with the countries and languages that they are offered in. */
export interface Network {
  readonly sites: readonly Site[];
  readonly main: Site;
  readonly countries: readonly Country[];
  readonly languages: readonly LanguageEntry[];
  /** Every public origin, the main site's first. */
  readonly origins: readonly string[];
}

export function buildNetwork(data: SystemData, rules: SiteRules): Network {
  const countries = visibleCountries(data.countries, rules);
  const sites = data.sites
    .filter((record) => record.headerNavigationId && record.footerNavigationId)
    .map((record) => buildSite(record, countries, rules));

  const [main, unmatched] = sites.filter((site) => site.isMain);
  if (!main) throw new ConfigurationError('No main site: one site with both navigations must have no slug.');
  if (unmatched) {
    throw new ConfigurationError(
      `Site "${unmatched.name}" matches no domain configuration: only the main site, "${main.name}", may lack a slug.`,
    );
  }

  const domainOrigins = sites.flatMap((site) => site.domains.map(({ host }) => originOfHost(host, rules)));
  const origins = [...new Set([...rules.publicOrigins, ...domainOrigins])];
  return { sites, main, countries, languages: data.languages, origins };
}

function buildSite(record: SiteRecord, countries: readonly Country[], rules: SiteRules): Site {
  const locales = localesOfSite(record, countries, rules);
  const [defaultLocale] = locales;
  if (!defaultLocale) throw new ConfigurationError(`Site "${record.name}" has no language left after its tweaks.`);

  const isMain = !record.slug;
  const domains = record.domains.map(parseDomain);
  const ownDomain = isMain ? undefined : primaryDomain(domains, rules);
  return {
    ...record,
    technicalName: technicalNameOf(record.name),
    isMain,
    domains,
    pathSlug: ownDomain ? ownDomain.slug : record.slug || undefined,
    origin: ownDomain ? originOfHost(ownDomain.host, rules) : rules.publicOrigins[0],
    portalSegment: rules.portalSegment,
    locales,
    defaultLocale,
  };
}

export function siteById(network: Network, id: string): Site | undefined {
  return network.sites.find((site) => site.id === id);
}

/** Those that a visitor can choose on any of its sites. */
export function offeredLanguages({ sites }: Network): Language[] {
  return [...new Set(sites.flatMap(({ locales }) => locales.map(({ language }) => language)))];
}

/** Those that are offered, and those that its source lists besides. */
export function languagesOfNetwork(network: Network): Language[] {
  return inListOrder([...offeredLanguages(network), ...network.languages.map(({ languageCode }) => languageCode)]);
}
