import type { ClassificationPage } from '~/domain/catalogue/classification-page';
import { ROOT_SLUGS } from '~/domain/catalogue/classification-tree';
import type { ProductPage } from '~/domain/catalogue/product-page';
import { ALL_STORIES } from '~/domain/content/cache-tags';
import type { Language } from '~/domain/shared/language';
import { pathAt } from '~/domain/sites/addresses/address';
import { withQuery } from '~/domain/sites/addresses/path';
import { nameOfLanguage } from '~/domain/sites/display-names';
import { conventionsFor } from '~/ui/frame/conventions.server';
import type { PageFrame } from '~/ui/frame/page-frame';
import { notFound, redirectResponse, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import { sharePublicly } from '~/ui/http/response-policy.server';
import { classificationFrame, productFrame } from './frames.server';
import { loadRelatedStories, type RelatedStory } from './related-stories.server';

export interface LoadedCataloguePage {
  readonly page: ClassificationPage | ProductPage;
  readonly frame: PageFrame;
  readonly stories: readonly RelatedStory[];
  /** Says so when the page is not in the visitor's language. */
  readonly notice?: string;
}

/** Throws the redirect or the 404 state where the address calls for one. */
export async function loadCataloguePage(args: RequestArguments): Promise<LoadedCataloguePage> {
  const scope = scopeOf(args.context);
  const { services, visit } = scope;
  // Asked for side by side with the page, before it is known whether the slug is a product's.
  const stories = loadRelatedStories(scope, visit.segments.at(-1) ?? '');
  const page = await services.catalogue.open({
    kind: visit.segments[0]?.toLowerCase() === ROOT_SLUGS.service ? 'service' : 'product',
    visit,
    query: args.url.searchParams,
    group: conventionsFor(services.siteSettings, visit.locale.language, visit.locale.code).group,
  });
  if (!page) throw await notFound(args);
  if (page.type === 'moved')
    throw redirectResponse({ kind: 'redirect', to: withQuery(page.to, args.url.search), status: 301 });
  if (page.type === 'restated') {
    const to = `${pathAt(visit, visit.segments)}?${page.query}`;
    throw redirectResponse({ kind: 'redirect', to, status: 302 });
  }

  sharePublicly(args.context, 'products', 'content', ALL_STORIES);
  return page.type === 'product'
    ? {
        page,
        stories: await stories,
        frame: productFrame(page, scope),
        notice: fallbackNotice(page.product.language, scope),
      }
    : { page, stories: [], frame: classificationFrame(page, scope), notice: fallbackNotice(page.language, scope) };
}

function fallbackNotice(shownIn: Language, { visit: { locale, network }, t }: RequestScope): string | undefined {
  if (shownIn === locale.language) return undefined;
  return t('content.fallback', { language: nameOfLanguage(network, shownIn, locale.language) });
}
