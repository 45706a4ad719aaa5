import { isLocalPath, type Link } from '~/domain/sites/addresses/link';
import { comparablePath, readWrittenAddress } from '~/domain/sites/addresses/path';
import { looksLikeLocale, partsOfTag } from '~/domain/sites/locale';
import type { ContentSnapshot } from '../import/snapshot';
import { treeOf, type ContentFlaw } from './check-flaw';

export interface LocalAddress {
  readonly locale?: string;
  /** After the locale, in its comparable spelling. */
  readonly path: string;
}

export function localAddressOf(written: string): LocalAddress {
  const { segments } = readWrittenAddress(written);
  const [first = '', ...rest] = segments;
  return looksLikeLocale(first) && partsOfTag(first).language
    ? { locale: first.toLowerCase(), path: comparablePath(rest) }
    : { path: comparablePath(segments) };
}

/** Where the published pages answer, in any language. Those of other sites are beneath their site's slug. */
export function livePathsOf(snapshot: ContentSnapshot): ReadonlySet<string> {
  const tree = treeOf(snapshot, 'PUBLISHED');
  const prefixes = new Map(snapshot.system.sites.map(({ id, slug }) => [id, slug ? [slug] : []]));
  return new Set(
    tree.pages.flatMap((page) =>
      tree
        .pathLanguagesOf(page)
        .map((language) => comparablePath([...(prefixes.get(page.siteId) ?? []), ...tree.pathOf(page, language)])),
    ),
  );
}

/** Finds redirects that lead back to themselves. A live page beats a redirect, so it ends a chain. */
export function checkRedirects(snapshot: ContentSnapshot): ContentFlaw[] {
  const livePaths = livePathsOf(snapshot);
  const targets = new Map(snapshot.redirects.map(({ previousUrl, target }) => [previousUrl, target]));
  const followed = new Set<string>();

  function next({ locale, path }: LocalAddress): LocalAddress | undefined {
    const target = livePaths.has(path) ? undefined : (targets.get(spelled({ locale, path })) ?? targets.get(path));
    const written = target && localPathOf(target);
    return written === undefined ? undefined : { locale, ...localAddressOf(written) };
  }

  return snapshot.redirects.flatMap(({ previousUrl }): ContentFlaw[] => {
    const chain: string[] = [];
    let address: LocalAddress | undefined = localAddressOf(previousUrl);
    for (; address && !followed.has(spelled(address)); address = next(address)) {
      followed.add(spelled(address));
      chain.push(spelled(address));
    }
    if (!address || !chain.includes(spelled(address))) return [];
    const cause = `the redirects form a loop: ${[...chain, spelled(address)].join(' → ')}`;
    return [{ subject: { kind: 'redirects' }, mention: previousUrl, cause }];
  });
}

function spelled({ locale, path }: LocalAddress): string {
  return locale === undefined ? path : `/${locale}${path === '/' ? '' : path}`;
}

export function localPathOf(link: Link): string | undefined {
  const written = link.kind === 'path' ? link.path.replace(/^hard:/, '') : '';
  return isLocalPath(written) ? written : undefined;
}
