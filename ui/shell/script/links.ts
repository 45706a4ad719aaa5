import { areaOf, isUnprefixed } from '~/domain/sites/addresses/areas';

/** The link to a page of this site in which an event took place. */
export function routedLinkAt({ target }: Event): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest('a[data-routed]:not([data-unrouted] *)') : null;
  return link instanceof HTMLAnchorElement && link.origin === location.origin && !link.target ? link : undefined;
}

export function isPublic({ pathname }: Pick<URL, 'pathname'>): boolean {
  const path = pathname.split('/').slice(1);
  return areaOf(isUnprefixed(path) ? path : path.slice(1)) === 'public';
}
