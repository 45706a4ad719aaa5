import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import { documentsIn, treeOf } from '../checks/check-flaw';
import type { ContentSnapshot } from '../import/snapshot';
import type { Embargo } from '../pages/embargo';
import { isForEditorsOnly } from './download-file';

/**
 * One of the library's pictures, videos or files that the content shows to all. A stranger gets no other by its own
 * address, so nothing has to remember what was guarded once.
 */
export interface PublicMedium {
  readonly id: string;
  /** What shows it: a page, a file, or the records that all pages share. */
  readonly owner: string;
  /** The end of its embargo. */
  readonly until: Timestamp | null;
}

export interface PublicMediaStore {
  /** By the owner that shows it soonest. */
  find(id: string): Promise<PublicMedium | undefined>;
  /** Replaces those of the owners named, or else all. Resolves with the ids that an owner no longer shows as it did. */
  replace(media: readonly PublicMedium[], owners?: readonly string[]): Promise<string[]>;
}

export const pageOwner = (pageId: string): string => `page ${pageId}`;
export const fileOwner = (slug: string): string => `file ${slug}`;
export const RECORDS_OWNER = 'records';

/** Wherever an address stands in the data: an author may also have typed one into a link. */
export function mediaIdsIn(data: unknown): string[] {
  return [...JSON.stringify(data).matchAll(/(?<=\/media\/)[0-9a-f]{32}/g)].map(([id]) => id);
}

export function publicMediaOf(snapshot: ContentSnapshot, embargo: Embargo): PublicMedium[] {
  const tree = treeOf(snapshot, 'PUBLISHED');
  const media = new Map<string, PublicMedium>();

  /** Of an owner's several dates for one id, the earliest counts. */
  function show(owner: string, data: unknown, until: Timestamp | null = null): void {
    for (const id of mediaIdsIn(data)) {
      const known = media.get(`${id} ${owner}`);
      if (!known || (until ?? '') < (known.until ?? '')) media.set(`${id} ${owner}`, { id, owner, until });
    }
  }
  function showOn(pageId: string, owner: string, data: unknown): void {
    const page = tree.byId(pageId);
    if (page && !tree.guardOf(page)) show(owner, data, embargo(page));
  }

  show(RECORDS_OWNER, [snapshot.navigations, snapshot.storyContacts]);
  for (const item of snapshot.news.flatMap((versions) => Object.values(versions)))
    show(RECORDS_OWNER, item, embargo(item));
  for (const page of documentsIn(snapshot, 'PUBLISHED')) showOn(page.facts.id, pageOwner(page.facts.id), page);
  for (const file of snapshot.files.filter(({ gated }) => !gated)) {
    const owner = fileOwner(file.slug);
    if (file.publicFrom) show(owner, file, embargo({ publicationDate: file.publicFrom }));
    if (isForEditorsOnly(file)) continue;
    if (file.protectedBy === undefined) show(owner, file);
    else showOn(file.protectedBy, owner, file);
  }
  return [...media.values()];
}

interface MediaAccessSources {
  readonly ofContent: PublicMediaStore['find'];
  /** Whether something other than the content, such as a product, shows it to all. */
  readonly isShownElsewhere: (id: string) => Promise<boolean>;
  readonly clock: Clock;
}

export type IsPublicMedia = (url: string) => Promise<boolean>;

export function createMediaAccess({ ofContent, isShownElsewhere, clock }: MediaAccessSources): IsPublicMedia {
  return async (url) => {
    const [id = ''] = mediaIdsIn(url);
    const shown = await ofContent(id);
    return (shown && (shown.until === null || shown.until <= timestamp(clock))) || isShownElsewhere(id);
  };
}
