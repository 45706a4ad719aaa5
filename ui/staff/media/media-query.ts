import { MEDIA_KINDS, type MediaQuery } from '~/domain/media/media-items';
import { listQueryOf } from '~/domain/shared/list-query';

export function mediaQueryOf(query: URLSearchParams): MediaQuery {
  const { text, page } = listQueryOf(query, [], { sort: '', isDescending: false });
  return { text, page, kind: MEDIA_KINDS.find((kind) => kind === query.get('kind')) };
}
