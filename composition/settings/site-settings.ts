import type { SiteRules } from '~/domain/sites/site';
import type { SiteSettings } from '~/ui/http/site-settings';
import type { Settings } from './settings';

/** The settings that pages need, and none of the secrets. */
export function siteSettingsOf({ company, sites, portal, isDemo }: Settings): SiteSettings {
  const { localeCookie, nextReleaseCookie, testingCookie, routeRules, usualLocales } = sites;
  return {
    company,
    isDemo,
    routeRules,
    usualLocales,
    segments: { portal: portal.path, downloads: portal.downloadsPath },
    cookies: { locale: localeCookie, nextRelease: nextReleaseCookie, testing: testingCookie },
  };
}

export function siteRulesOf({ sites, portal, publicOrigins }: Settings): SiteRules {
  return { ...sites, publicOrigins, portalSegment: portal.path };
}
