import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import { documentsIn, treeOf } from '../checks/check-flaw';
import type { ContentSnapshot } from '../import/snapshot';
import type { Embargo } from '../pages/embargo';
import { isForEditorsOnly } from './download-file';

/**
 * The library's pictures, videos and files that the content shows to all, by id, each with the end of its embargo or
 * `null`. A stranger gets no other by its own address, so nothing has to remember what was guarded once.
 */
export type PublicMedia = ReadonlyMap<string, Timestamp | null>;

export interface PublicMediaStore {
  read(): Promise<PublicMedia>;
  /** Resolves with whether anything differed. */
  replace(media: PublicMedia): Promise<boolean>;
}

/** Wherever an address stands in the data: an author may also have typed one into a link. */
export function mediaIdsIn(data: unknown): string[] {
  return [...JSON.stringify(data).matchAll(/(?<=\/media\/)[0-9a-f]{32}/g)].map(([id]) => id);
}

export function publicMediaOf(snapshot: ContentSnapshot, embargo: Embargo): PublicMedia {
  const tree = treeOf(snapshot, 'PUBLISHED');
  const shown: [data: unknown, until?: Timestamp][] = [[[snapshot.navigations, snapshot.storyContacts]]];
  function showOn(pageId: string, data: unknown): void {
    const page = tree.byId(pageId);
    if (page && !tree.guardOf(page)) shown.push([data, embargo(page)]);
  }
  for (const page of documentsIn(snapshot, 'PUBLISHED')) showOn(page.facts.id, page);
  for (const item of snapshot.news.flatMap((versions) => Object.values(versions))) shown.push([item, embargo(item)]);
  for (const file of snapshot.files.filter((candidate) => !candidate.gated && !isForEditorsOnly(candidate))) {
    if (file.protectedBy === undefined) shown.push([file]);
    else showOn(file.protectedBy, file);
  }
  for (const file of snapshot.files) {
    if (file.publicFrom && !file.gated) shown.push([file, embargo({ publicationDate: file.publicFrom })]);
  }

  // Of several entries for one id, the last counts.
  const latestFirst = shown.toSorted(([, a = ''], [, b = '']) => Number(a < b) - Number(a > b));
  return new Map(latestFirst.flatMap(([data, until]) => mediaIdsIn(data).map((id) => [id, until ?? null] as const)));
}

interface MediaAccessSources {
  readonly ofContent: () => Promise<PublicMedia>;
  /** Whether something other than the content, such as a product, shows it to all. */
  readonly isShownElsewhere: (id: string) => Promise<boolean>;
  readonly clock: Clock;
}

export type IsPublicMedia = (url: string) => Promise<boolean>;

export function createMediaAccess({ ofContent, isShownElsewhere, clock }: MediaAccessSources): IsPublicMedia {
  return async (url) => {
    const [id = ''] = mediaIdsIn(url);
    const until = (await ofContent()).get(id);
    return until === null || (until !== undefined && until <= timestamp(clock)) || isShownElsewhere(id);
  };
}
