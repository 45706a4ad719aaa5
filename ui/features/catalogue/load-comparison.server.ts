import { MOST_COMPARED } from '~/domain/catalogue/comparison-address';
import type { Comparison } from '~/domain/catalogue/comparisons';
import { fail, type Result } from '~/domain/shared/result';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { pageCheck, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { sharePublicly } from '~/ui/http/response-policy.server';

/** For the routes outside the shell, which an unprefixed path such as /api/compare/… would also fit. */
export const underMainSiteLocale = pageCheck(({ locale }, context) => {
  const { visit } = scopeOf(context);
  return visit.site.isMain && locale === visit.locale.urlCode;
});

/** A failure is its reason, in the visitor's language. */
export async function loadComparison({ context, url }: RequestArguments): Promise<Result<Comparison, string>> {
  const { services, visit, t } = scopeOf(context);
  const comparison = await services.comparisons.open(visit, url.searchParams);
  sharePublicly(context, 'products', 'content');
  return comparison.ok ? comparison : fail(t('comparison.tooMany', { most: MOST_COMPARED }));
}

/** For a route without a screen, which answers a failure in plain text. */
export async function requireComparison(args: RequestArguments): Promise<Comparison> {
  const comparison = await loadComparison(args);
  if (!comparison.ok) throw new Response(comparison.error, refusedWith('faulty'));
  return comparison.value;
}
