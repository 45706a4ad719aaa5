import type { HomeItem } from '~/domain/content/navigation/navigation';
import { chooseHomePage } from '~/domain/content/pages/find-page';
import type { PageSummary, Stage } from '~/domain/content/pages/page';
import { isHomePage } from '~/domain/content/pages/page-tree';
import type { Visit } from '~/domain/content/visit';
import { pathAt, type Place } from '~/domain/sites/addresses/address';
import { areaOf, isUnprefixed } from '~/domain/sites/addresses/areas';
import { readWrittenAddress } from '~/domain/sites/addresses/path';
import { isOfferedIn } from '~/domain/sites/country';
import type { Locale } from '~/domain/sites/locale';
import type { Network } from '~/domain/sites/network';

/** The locales at which the page shows. Home pages share one address, so each shows only in its own countries. */
export function localesShowing(page: PageSummary, visit: Visit, homeItems: readonly HomeItem[]): Locale[] {
  return visit.site.locales.filter((locale) =>
    isHomePage(page)
      ? chooseHomePage({ ...visit, locale }, homeItems)?.id === page.id
      : isOfferedIn(page.countries, locale.country),
  );
}

/** The language matters more than the country. */
export function closestLocale(
  locales: readonly Locale[],
  { language, country }: { readonly language?: string; readonly country?: string },
): Locale | undefined {
  const inLanguage = locales.filter((locale) => locale.language === language);
  const candidates = inLanguage.length > 0 ? inLanguage : locales;
  return candidates.find((locale) => locale.country === country) ?? candidates[0];
}

/** Public pages only. The others refuse to be framed, and some, such as logout, act when they are asked for. */
export function isPreviewable({ pathname }: Pick<URL, 'pathname'>, portalSegment: string): boolean {
  const { segments } = readWrittenAddress(pathname);
  return (
    !isUnprefixed(segments) && [segments, segments.slice(1)].every((path) => areaOf(path, portalSegment) === 'public')
  );
}

/** Always on the main origin, where the editor's cookie is: a site on another host is named in the query. */
export function previewPath(network: Network, place: Place, segments: readonly string[], stage: Stage): string {
  const query = new URLSearchParams({ stage });
  if (place.site.origin !== network.main.origin) query.set('host', new URL(place.site.origin).hostname);
  return `${pathAt(place, segments)}?${query}`;
}
