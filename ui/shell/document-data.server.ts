import { isTrackable } from '~/domain/enquiries/tracking';
import { FALLBACK_LANGUAGE } from '~/domain/shared/language';
import { pathAt } from '~/domain/sites/addresses/address';
import { areaOf } from '~/domain/sites/addresses/areas';
import { partsOfTag } from '~/domain/sites/locale';
import { conventionsFor } from '~/ui/frame/conventions.server';
import type { DocumentData } from '~/ui/frame/document-data';
import { currentVisitContext, servicesContext } from '../http/contexts';
import type { RouterContext } from '../http/request.server';
import { policyOf } from '../http/response-policy.server';
import { textFileOf } from '../i18n/texts.server';
import { errorPageFor } from './error-page.server';
import { shellContext } from './shell-data.server';

/** Also serves the error page of a request that failed before its site was known. */
export async function documentDataFor(
  context: RouterContext,
  url: URL,
  buildId: string,
  status: number,
): Promise<DocumentData> {
  const { company } = context.get(servicesContext).siteSettings;
  const visit = context.get(currentVisitContext);
  const language = visit?.locale.language ?? partsOfTag(url.pathname.split('/')[1] ?? '').language ?? FALLBACK_LANGUAGE;
  const localeCode = visit?.locale.code ?? language;
  const isApplication = !visit || areaOf(visit.segments) !== 'public';
  const isError = status === 404 || status >= 500;
  const errorPage = isError && visit ? await errorPageFor(visit, context.get(servicesContext)) : undefined;
  return {
    language,
    localeCode,
    homePath: visit ? pathAt(visit) : '/',
    conventions: conventionsFor(company, language, localeCode),
    company,
    isApplication,
    isTrackable:
      !isApplication && isTrackable(visit.segments) && !visit.isPreview && !policyOf(context).hasSecretAddress,
    textsUrl: textFileOf(company, language, isApplication ? 'all' : 'public').url,
    buildId,
    shell: (await context.get(shellContext))?.data,
    errorPage: isError ? (errorPage ?? null) : undefined,
  };
}
