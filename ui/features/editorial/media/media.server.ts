import type { MediaItem, MediaQuery } from '~/domain/media/media-items';
import type { Localized } from '~/domain/shared/language';
import type { Paged } from '~/domain/shared/paging';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { orRefuse } from '~/ui/staff/access.server';
import { mediaQueryOf } from '~/ui/staff/media/media-query';
import { elsewhere, type Elsewhere } from '../editing.server';
import { languageNamesFor } from '../names.server';

export interface MediaPage {
  readonly list: Paged<MediaItem>;
  readonly query: MediaQuery;
  readonly languageNames: Localized<string>;
}

export async function loadMedia(args: RequestArguments): Promise<MediaPage | Elsewhere> {
  const { services, actor, visit } = scopeOf(args.context);
  if (!services.editing) return elsewhere(args);
  const query = mediaQueryOf(args.url.searchParams);
  return {
    query,
    list: orRefuse(await services.mediaUploads.search(actor, query)),
    languageNames: languageNamesFor(visit),
  };
}
