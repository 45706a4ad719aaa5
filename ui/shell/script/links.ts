import { areaOf, isUnprefixed, type Area } from '~/domain/sites/addresses/areas';
import { readDocumentData } from './read-document-data';

/** The link to a page of this site in which an event took place. */
export function routedLinkAt({ target }: Event): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest('a[data-routed]:not([data-unrouted] *)') : null;
  return link instanceof HTMLAnchorElement && link.origin === location.origin && !link.target ? link : undefined;
}

function areaAt({ pathname }: Pick<URL, 'pathname'>): Area {
  const path = pathname.split('/').slice(1);
  return areaOf(isUnprefixed(path) ? path : path.slice(1), readDocumentData().segments.portal);
}

export function isPublic(address: Pick<URL, 'pathname'>): boolean {
  return areaAt(address) === 'public';
}

/** A public page is a document of its own, and the staff's screens have texts that no other document loads. */
export function needsNewDocument(link: Pick<URL, 'pathname'>): boolean {
  return isPublic(link) || (areaAt(link) === 'editor' && areaAt(location) !== 'editor');
}
