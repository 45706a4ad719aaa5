import { isTrackable } from '~/domain/enquiries/tracking';
import { directionOf } from '~/domain/shared/language';
import { pathAt } from '~/domain/sites/addresses/address';
import type { Area } from '~/domain/sites/addresses/areas';
import { partsOfTag } from '~/domain/sites/locale';
import { conventionsFor } from '~/ui/frame/conventions.server';
import type { DocumentData } from '~/ui/frame/document-data';
import { currentVisitContext, servicesContext, visitorContext } from '../http/contexts';
import { areaIn, type RouterContext } from '../http/request.server';
import { policyOf } from '../http/response-policy.server';
import type { TextSet } from '../i18n/text-sets';
import { errorPageFor } from './error-page.server';
import { shellContext } from './shell-data.server';

const TEXT_SETS: Readonly<Record<Area, TextSet>> = {
  public: 'public',
  portal: 'portal',
  editor: 'staff',
  technical: 'portal',
};

/** The service desk is in the customer area, and has the staff's texts. */
async function textSetFor(area: Area, context: RouterContext): Promise<TextSet> {
  const asking = area === 'portal' && context.get(currentVisitContext) ? context.get(visitorContext).user() : undefined;
  // If the user cannot be looked up, the page is the one that says so.
  const user = await asking?.catch(() => undefined);
  return user?.isEmployee ? 'staff' : TEXT_SETS[area];
}

/** Also serves the error page of a request that failed before its site was known. */
export async function documentDataFor(
  context: RouterContext,
  url: URL,
  buildId: string,
  status: number,
): Promise<DocumentData> {
  const { siteSettings, texts, fallbackLanguage } = context.get(servicesContext);
  const { company, segments } = siteSettings;
  const visit = context.get(currentVisitContext);
  const language = visit?.locale.language ?? partsOfTag(url.pathname.split('/')[1] ?? '').language ?? fallbackLanguage;
  const localeCode = visit?.locale.code ?? language;
  const area = areaIn(context);
  const isApplication = area !== 'public';
  const isError = status === 404 || status >= 500;
  const errorPage = isError && visit ? await errorPageFor(visit, context.get(servicesContext)) : undefined;
  const shownIn = texts.languageShownFor(language);
  return {
    language,
    localeCode,
    interfaceLanguage: shownIn === language ? undefined : shownIn,
    direction: directionOf(language),
    homePath: visit ? pathAt(visit) : '/',
    segments,
    conventions: conventionsFor(siteSettings, language, localeCode),
    company,
    isApplication,
    isTrackable:
      visit !== null &&
      !isApplication &&
      isTrackable(visit.segments, segments.portal) &&
      !visit.isPreview &&
      !policyOf(context).hasSecretAddress,
    textsUrl: texts.fileOf(language, await textSetFor(area, context)).url,
    buildId,
    shell: (await context.get(shellContext))?.data,
    errorPage: isError ? (errorPage ?? null) : undefined,
  };
}
