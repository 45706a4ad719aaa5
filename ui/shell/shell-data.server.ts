import { createContext, type MiddlewareFunction } from 'react-router';
import type { Menus } from '~/domain/content/navigation/menus';
import { addressFrom, placeOn } from '~/domain/sites/addresses/address';
import type { ShellData } from '~/ui/frame/shell-data';
import { localeCookieName } from '~/ui/http/locale-cookie';
import { catalogueShellData } from '../features/catalogue/shell-data.server';
import { enquiriesShellData } from '../features/enquiries/shell-data.server';
import { identityShellData } from '../features/identity/shell-data.server';
import { newsroomShellData } from '../features/newsroom/shell-data.server';
import { isDataRequest, scopeOf, type RequestScope } from '../http/request.server';
import { markIncomplete } from '../http/response-policy.server';
import { countryChoicesIn } from './country-choices.server';
import { languageOffersOf } from './language-offers.server';

interface PreparedShell {
  readonly data: ShellData;
  readonly menus?: Menus;
}

export const shellContext = createContext<Promise<PreparedShell> | null>(null);

/** Starts on the menus while the page's own loader runs. A navigation's data request needs none. */
export const prepareShell: MiddlewareFunction<Response> = ({ request, context }) => {
  if (isDataRequest(request)) return;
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
  const texts = services.texts.i18nFor(visit.locale.language);
  return {
    site: { id, name, slug, pathSlug, isMain, hideSideButtons, enableCutFont },
    urlCode: visit.locale.urlCode,
    mainHome: addressFrom(visit, placeOn(network, network.main, visit), []),
    header: { theme: menus?.header.theme ?? 'Default', hidden: menus?.header.hidden ?? false },
    footer: { theme: menus?.footer.theme ?? 'Dark', contactLink: menus?.footer.contactLink },
    countries: countryChoicesIn(texts)(network)(site),
    languageOffers: languageOffersOf(site, services.texts),
    cookies: { locale: localeCookieName(cookies.locale, site), testing: cookies.testing },
    previewStage: visit.isPreview ? visit.stage : undefined,
    catalogue: catalogueShellData(scope),
    newsroom: newsroomShellData(scope),
    enquiries: enquiriesShellData(scope),
    identity: identityShellData(scope),
  };
}
