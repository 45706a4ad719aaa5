import type { Visit } from '~/domain/content/visit';
import { addressFrom, placeOn } from '~/domain/sites/addresses/address';
import { encodePath } from '~/domain/sites/addresses/path';
import { looksLikeLocale } from '~/domain/sites/locale';

/** Where an address beneath a former path of the customer area leads. `path` is the whole of it, as it was asked for. */
export function movedPortalAddress(
  visit: Visit,
  path: readonly string[],
  formerSegments: readonly string[],
): string | undefined {
  const [first = '', ...rest] = visit.segments;
  if (!formerSegments.includes(first.toLowerCase())) return undefined;
  const segments = [visit.site.portalSegment, ...rest];
  // A browser keeps a permanent redirect, so it must not settle a locale that the address left open.
  if (visit.site.isMain && !looksLikeLocale(path[0] ?? '')) return encodePath(segments);
  return addressFrom(visit, placeOn(visit.network, visit.network.main, visit), segments);
}
