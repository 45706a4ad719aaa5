import type { SystemRedirect } from '~/domain/content/content-port';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import type { PageSummary } from '~/domain/content/pages/page';
import type { PageTree } from '~/domain/content/pages/page-tree';
import { comparablePath } from '~/domain/sites/addresses/path';
import type { PublishedChange } from './publishing-store';

export interface Trees {
  readonly before: PageTree;
  readonly after: PageTree;
}

/** Redirects point at the page and not at its new path, so that renaming it again makes neither a chain nor a loop. */
export function redirectsAfterMove(
  pageIds: readonly string[],
  { before, after }: Trees,
  { system, redirects }: ContentSnapshot,
): Pick<PublishedChange, 'addedRedirects' | 'removedRedirects'> {
  function pathsOf(page: PageSummary | undefined, tree: PageTree): string[] {
    if (!page || tree.hasSecretAddress(page)) return [];
    const siteSlug = system.sites.find(({ id }) => id === page.siteId)?.slug;
    const paths = tree
      .pathLanguagesOf(page)
      .map((language) => tree.pathOf(page, language))
      .filter((path) => path.length > 0);
    return [...new Set(paths.map((path) => comparablePath(siteSlug ? [siteSlug, ...path] : path)))];
  }

  const moves = pageIds
    .filter((pageId) => after.byId(pageId))
    .map((pageId) => ({ pageId, from: pathsOf(before.byId(pageId), before), to: pathsOf(after.byId(pageId), after) }));

  return {
    addedRedirects: moves.flatMap(({ pageId, from, to }) =>
      from
        .filter((path) => !to.includes(path))
        .map((previousUrl): SystemRedirect => ({ previousUrl, target: { kind: 'page', pageId } })),
    ),
    removedRedirects: moves.flatMap(({ pageId, from, to }) =>
      redirects.filter(
        ({ previousUrl, target }) =>
          target.kind === 'page' && target.pageId === pageId && to.includes(previousUrl) && !from.includes(previousUrl),
      ),
    ),
  };
}
