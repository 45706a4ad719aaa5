import { data, type MiddlewareFunction } from 'react-router';
import type { Visitor } from '~/domain/access/visitor';
import { watchedTree } from '~/domain/content/cache-tags';
import type { Stage } from '~/domain/content/pages/page';
import { nextReleaseFlag } from '~/domain/routing/flags';
import { DAY } from '~/domain/shared/clock';
import { acceptedLanguages } from './accepted-languages.server';
import { currentVisitContext, servicesContext, visitorContext } from './contexts';
import { cookieHeader } from './cookies.server';
import { localeCookieName } from './locale-cookie';
import { refusedWith } from './refusal-statuses';
import { redirectResponse } from './refusals.server';
import { applyCachePolicy, keepPrivate, policyOf } from './response-policy.server';

const NEXT_RELEASE_LIFETIME_MS = 30 * DAY;

/** The outermost middleware: it has the last word on caching, also for redirects and errors. */
export const finishResponse: MiddlewareFunction<Response> = async ({ request, context, url }, next) => {
  const { cookies } = context.get(servicesContext).siteSettings;
  const nextRelease = nextReleaseFlag(url.searchParams, context.get(visitorContext), cookies.nextRelease);
  if (nextRelease.isOn) keepPrivate(context);

  const answer = await next();
  // A copy, because the headers of a fetched response or of Response.redirect cannot be changed.
  const response = new Response(answer.body, answer);
  if (nextRelease.changed) {
    const lifetimeMs = nextRelease.isOn ? NEXT_RELEASE_LIFETIME_MS : 0;
    response.headers.append(
      'Set-Cookie',
      cookieHeader(url, cookies.nextRelease, String(nextRelease.isOn), { lifetimeMs }),
    );
  }
  applyCachePolicy(context, request, response);
  return response;
};

/** Settles site and locale before any loader runs, or redirects. */
export const receiveRequest: MiddlewareFunction<Response> = async ({ request, context, url }) => {
  const { reception, siteSettings } = context.get(servicesContext);
  const { cookies } = siteSettings;
  const visitor = context.get(visitorContext);

  const preview = previewedStage(url, visitor);
  if (visitor.isEditor) keepPrivate(context);
  if (preview) policyOf(context).isFramable = true;

  const outcome = await reception.arrive({
    url: preview ? asPreviewed(url) : url,
    preview,
    staff: visitor.staff,
    nextRelease: nextReleaseFlag(url.searchParams, visitor, cookies.nextRelease).isOn,
    preferencesFor: (site) => ({
      chosen: visitor.cookie(localeCookieName(cookies.locale, site)),
      accepted: acceptedLanguages(request.headers.get('accept-language')),
    }),
  });
  if (outcome.kind === 'redirect') throw redirectResponse(outcome);
  if (outcome.kind === 'refused') throw data('The address is malformed.', refusedWith('faulty'));
  const { pageTags } = policyOf(context);
  const tree = watchedTree(outcome.visit.tree, (tag) => pageTags.add(tag));
  context.set(currentVisitContext, { ...outcome.visit, tree });
};

/** The editor's cookie belongs to one host, so a site on another is previewed here, by naming its host. */
function asPreviewed(url: URL): URL {
  const previewed = new URL(url);
  previewed.hostname = url.searchParams.get('host') ?? url.hostname;
  return previewed;
}

function previewedStage(url: URL, visitor: Visitor): Stage | undefined {
  const stage = url.searchParams.get('stage');
  return visitor.isEditor && (stage === 'DRAFT' || stage === 'PUBLISHED') ? stage : undefined;
}
