import { createContext, type MiddlewareFunction } from 'react-router';
import type { Menus } from '~/domain/content/navigation/menus';
import type { Visit } from '~/domain/content/visit';
import { addressFrom, placeOn } from '~/domain/sites/addresses/address';
import { EVERY_COUNTRY } from '~/domain/sites/country';
import { nameOfCountry, nameOfLanguage } from '~/domain/sites/display-names';
import type { CountryChoice, ShellData } from '~/ui/frame/shell-data';
import { localeCookieName } from '~/ui/http/locale-cookie';
import { catalogueShellData } from '../features/catalogue/shell-data.server';
import { enquiriesShellData } from '../features/enquiries/shell-data.server';
import { identityShellData } from '../features/identity/shell-data.server';
import { newsroomShellData } from '../features/newsroom/shell-data.server';
import { scopeOf, type RequestScope } from '../http/request.server';
import { markIncomplete } from '../http/response-policy.server';
import { languageOffersOf } from './language-offers.server';

interface PreparedShell {
  readonly data: ShellData;
  readonly menus?: Menus;
}

export const shellContext = createContext<Promise<PreparedShell> | null>(null);

/** Starts on the menus while the page's own loader runs. A navigation's data request needs none. */
export const prepareShell: MiddlewareFunction<Response> = ({ request, context }) => {
  if (new URL(request.url).pathname.endsWith('.data')) return;
  const scope = scopeOf(context);
  const menus = scope.services.pages.menus(scope.visit).catch((error: unknown) => {
    scope.services.logger.error('The menus could not be loaded', { error });
    markIncomplete(context);
    return undefined;
  });
  context.set(
    shellContext,
    menus.then((loaded) => ({ data: shellData(scope, loaded), menus: loaded })),
  );
};

export function shellData(scope: RequestScope, menus?: Menus): ShellData {
  const { visit, services } = scope;
  const { site, network } = visit;
  const { id, name, slug, pathSlug, isMain, hideSideButtons, enableCutFont } = site;
  const { cookies } = services.siteSettings;
  return {
    site: { id, name, slug, pathSlug, isMain, hideSideButtons, enableCutFont },
    urlCode: visit.locale.urlCode,
    mainHome: addressFrom(visit, placeOn(network, network.main, visit), []),
    header: { theme: menus?.header.theme ?? 'Default', hidden: menus?.header.hidden ?? false },
    footer: { theme: menus?.footer.theme ?? 'Dark', contactLink: menus?.footer.contactLink },
    countries: countryChoices(visit, scope.t('picker.international')),
    languageOffers: languageOffersOf(services.texts)(site),
    cookies: { locale: localeCookieName(cookies.locale, site), testing: cookies.testing },
    previewStage: visit.isPreview ? visit.stage : undefined,
    catalogue: catalogueShellData(scope),
    newsroom: newsroomShellData(scope),
    enquiries: enquiriesShellData(scope),
    identity: identityShellData(scope),
  };
}

function capitalized(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function countryChoices({ network, site, locale }: Visit, international: string): CountryChoice[] {
  const named = network.countries.map((one) => ({ ...one, name: nameOfCountry(one, locale.language) }));
  return [{ ...EVERY_COUNTRY, name: international }, ...named]
    .map(({ countryCode, name }) => ({
      countryCode,
      name,
      locales: site.locales
        .filter(({ country }) => country === countryCode)
        .map(({ urlCode, language }) => ({
          urlCode,
          language,
          name: capitalized(nameOfLanguage(network, language, language)),
        })),
    }))
    .filter(({ locales }) => locales.length > 0);
}
