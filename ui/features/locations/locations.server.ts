import type { FoundLocations } from '~/domain/locations/location-finder';
import { LONGEST_QUERY } from '~/domain/search/search-api';
import { requireUser } from '~/ui/features/identity/access.server';
import { frameTitled } from '~/ui/features/identity/frame.server';
import type { PageFrame } from '~/ui/frame/page-frame';
import type { PageArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';

export interface LocationsData extends FoundLocations {
  readonly frame: PageFrame;
  readonly query: string;
}

export async function loadLocations(args: PageArguments): Promise<LocationsData> {
  const { services, visit, t } = scopeOf(args.context);
  const query = (args.url.searchParams.get('q') ?? '').trim().slice(0, LONGEST_QUERY);
  const found = await services.locationFinder.find(await requireUser(args), visit.locale, query);
  return { ...found, query, frame: frameTitled(args.context, t('locations.title')) };
}
