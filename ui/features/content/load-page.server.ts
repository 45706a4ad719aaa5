import { data, redirect } from 'react-router';
import { bodyTag } from '~/domain/content/cache-tags';
import type { PageSummary } from '~/domain/content/pages/page';
import type { Admission } from '~/domain/content/pages/page-access';
import { fail } from '~/domain/shared/result';
import { pathAt } from '~/domain/sites/addresses/address';
import { withQuery } from '~/domain/sites/addresses/path';
import { nameOfLanguage } from '~/domain/sites/display-names';
import { frameOfPage } from '~/ui/frame/frame.server';
import type { PageFrame } from '~/ui/frame/page-frame';
import { cookieHeader } from '~/ui/http/cookies.server';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { notFound, redirectResponse, type PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { keepPrivate, policyOf, sharePublicly } from '~/ui/http/response-policy.server';
import { PASSWORD_FAILURES } from '~/ui/kit/password-failures';
import { forbidden, requireRole } from '../identity/access.server';
import { loadFormBlocks } from './blocks/form-block.server';
import { loadLatestStories } from './blocks/latest-stories.server';
import type { PageBody } from './blocks/page-body';
import { sharedDraftOf } from './shared-draft.server';

export interface LoadedPage {
  readonly frame: PageFrame;
  /** Absent while the page asks for its password. */
  readonly body?: PageBody;
}

/** The page at the request's address. Anything else ends in a redirect or the 404 state. */
export async function locatePage(args: PageArguments): Promise<PageSummary> {
  const { services, visit } = scopeOf(args.context);
  const shared = await sharedDraftOf(args);
  if (shared) return shared.page;
  const match = await services.pages.locate(visit);
  if (!match) throw await notFound(args);
  if (match.isRealAddress) return match.page;

  const realAddress = withQuery(pathAt(visit, visit.tree.pathOf(match.page, visit.locale.language)), args.url.search);
  throw redirectResponse(
    (await services.reception.storedRedirect(visit, args.url)) ?? { kind: 'redirect', status: 301, to: realAddress },
  );
}

async function admit(args: PageArguments, page: PageSummary): Promise<Admission> {
  const { services, visit, visitor } = scopeOf(args.context);
  const admission = await services.pageAccess.admit(page, visit, visitor);
  if (admission === 'open' && !visit.tree.hasSecretAddress(page))
    sharePublicly(args.context, 'content', 'products', bodyTag(page.id));
  else keepPrivate(args.context);
  if (admission === 'needs-sign-in' || admission === 'lacks-role') {
    // Sends the visitor to sign in, or tells them how to get the role that they lack.
    for (const { protection } of visit.tree.branchOf(page)) {
      if (protection.kind === 'role') await requireRole(args, protection.role);
    }
    throw forbidden(args);
  }
  return admission;
}

/** Loads any kind of page for the visitor, with its protection enforced; by default, the one at the request's address. */
export async function loadPage(args: PageArguments, known?: PageSummary): Promise<LoadedPage> {
  const scope = scopeOf(args.context);
  const page = known ?? (await locatePage(args));
  const shared = await sharedDraftOf(args);
  const reviewersVisit = shared?.page.id === page.id ? shared.visit : undefined;
  policyOf(args.context).hasSecretAddress ||= scope.visit.tree.hasSecretAddress(page);
  if (!reviewersVisit && (await admit(args, page)) === 'needs-password') {
    return { frame: { title: scope.t('protection.title') } };
  }

  const shown = await scope.services.pages.show(page, reviewersVisit ?? scope.visit);
  if (!shown) throw await notFound(args);
  const { title, description, image, blocks, downloads, contentLanguage, isLanguageFallback } = shown;
  const [forms, latestStories] = await Promise.all([loadFormBlocks(args, blocks), loadLatestStories(args, blocks)]);
  const { network, locale } = scope.visit;
  const fallback = isLanguageFallback
    ? { language: contentLanguage, name: nameOfLanguage(network, contentLanguage, locale.language) }
    : undefined;
  return {
    frame: frameOfPage(shown, scope.visit),
    body: { title, description, image, blocks, downloads, fallback, forms, latestStories },
  };
}

/** A post to a page is its password. The forms on it post to addresses of their own. */
export async function submitToPage(args: PageArguments): Promise<unknown> {
  const { services, visit, visitor } = scopeOf(args.context);
  const page = await locatePage(args);
  const admission = await admit(args, page);
  if (admission === 'open') throw data('This page takes no password.', { status: 405 });
  const fields = await readForm(args.request);

  const key = await services.pageAccess
    .unlock(page, fields['password'] ?? '', visit, visitor)
    .catch((error: unknown) => {
      services.logger.error("A page's password could not be checked", { error });
      return fail('unavailable');
    });
  if (!key.ok) return data({ passwordFailure: PASSWORD_FAILURES[key.error] }, refusedWith(key.error));
  const { cookieName, value, lifetimeMs } = key.value;
  return redirect(args.url.pathname + args.url.search, {
    status: 303,
    headers: { 'Set-Cookie': cookieHeader(args.url, cookieName, value, { lifetimeMs }) },
  });
}
