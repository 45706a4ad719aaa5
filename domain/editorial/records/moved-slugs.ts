import type { SystemRedirect } from '../../content/content-port';
import { contactPath } from '../../newsroom/addresses';
import { languagesOf } from '../../shared/language';
import { STORIES_SEGMENT } from '../../sites/addresses/areas';
import { comparableAddress } from '../../sites/addresses/old-address';
import { encodePath } from '../../sites/addresses/path';
import { textOf, valuesOf } from '../fields/editor-fields';
import type { ContentCollection, RecordVersions } from './record-shelves';

const ADDRESSES: Partial<Record<ContentCollection, (slug: string) => string>> = {
  storyContact: (slug) => encodePath(contactPath(slug)),
  storyCategory: (slug) => `/${STORIES_SEGMENT}?category=${encodeURIComponent(slug)}`,
};

/** The redirects once a record has changed. Those to its old address follow it, so that no chain or loop comes about. */
export function redirectsAfterRenaming(
  collection: ContentCollection,
  before: RecordVersions,
  after: RecordVersions,
  redirects: readonly SystemRedirect[],
): readonly SystemRedirect[] {
  const addressOf = ADDRESSES[collection];
  if (!addressOf) return redirects;
  const addressIn = (version: unknown): string => addressOf(textOf(valuesOf(version)['slug']));
  const live = new Set(Object.values(after).map((version) => comparableAddress(addressIn(version))));
  const moves = new Map(
    languagesOf(before)
      .map((language) => [comparableAddress(addressIn(before[language])), addressIn(after[language])] as const)
      .filter(([from, to]) => from !== comparableAddress(to)),
  );
  if (moves.size === 0) return redirects;

  const kept = redirects
    .filter(({ previousUrl }) => !live.has(previousUrl) && !moves.has(previousUrl))
    .map(({ previousUrl, target }): SystemRedirect => {
      const path = target.kind === 'path' ? moves.get(comparableAddress(target.path)) : undefined;
      return { previousUrl, target: path === undefined ? target : { kind: 'path', path } };
    });
  return [
    ...kept,
    ...[...moves].map(([previousUrl, path]) => ({ previousUrl, target: { kind: 'path', path } }) as const),
  ];
}
