import type { Link } from '~/domain/shared/link';
import type { Block } from './blocks';
import { treeOf } from './check-flaw';
import type { DownloadFile } from './download-file';
import { linkedFileSlugs, listedFileSlugs, releasedFileSlugs } from './file-mentions';
import { allNavigationLinks } from './navigation-items';
import type { PageDocument } from './page';
import type { ContentSnapshot } from './snapshot';

/** Makes each file as open as the most open place that offers it. What the author set stands. */
export function withFileAccess(snapshot: ContentSnapshot): ContentSnapshot {
  const tree = treeOf(snapshot, 'PUBLISHED');
  const isLive = ({ facts }: PageDocument): boolean => tree.byId(facts.id) !== undefined;
  const isPublic = ({ facts }: PageDocument): boolean => {
    const page = tree.byId(facts.id);
    return page !== undefined && !tree.guardOf(page) && !tree.hasSecretAddress(page);
  };
  const published = snapshot.pages.flatMap((page) => page.published ?? []).filter(isLive);
  const drafts = snapshot.pages.map(({ draft }) => draft);

  const open = new Set([...published.filter(isPublic).flatMap(offeredBy), ...linkedFileSlugs(siteWideLinks(snapshot))]);
  const offered = new Set([...open, ...published.flatMap(offeredBy)]);
  const drafted = new Set(drafts.filter(isLive).flatMap(offeredBy));
  // A form in a draft takes nothing away from visitors.
  const gated = new Set([
    ...published.flatMap(releasedBy),
    ...drafts.flatMap(releasedBy).filter((slug) => !offered.has(slug)),
  ]);
  const guards = new Map(
    [...published, ...drafts]
      .filter((page) => !isPublic(page))
      .flatMap((page) => offeredBy(page).map((slug) => [slug, page.facts.id] as const))
      .toReversed(),
  );

  const files = snapshot.files.map((file): DownloadFile => ({
    ...file,
    protectedBy: file.protectedBy ?? (open.has(file.slug) ? undefined : guards.get(file.slug)),
    gated: file.gated || gated.has(file.slug),
    draftOnly: drafted.has(file.slug) && !offered.has(file.slug) ? true : undefined,
  }));
  return { ...snapshot, files };
}

/** Leaves out what `withFileAccess` would work out anyway, so that an exported folder keeps following its pages. */
export function withoutImpliedFileAccess(snapshot: ContentSnapshot): ContentSnapshot {
  const unset = snapshot.files.map((file) => ({ ...file, protectedBy: undefined, gated: false }));
  const implied = withFileAccess({ ...snapshot, files: unset }).files;
  const files = snapshot.files.map((file, index) => ({
    ...file,
    protectedBy: file.protectedBy === implied[index]?.protectedBy ? undefined : file.protectedBy,
    gated: file.gated && !implied[index]?.gated,
    draftOnly: undefined,
  }));
  return { ...snapshot, files };
}

function blocksOf({ texts }: PageDocument): Block[] {
  return Object.values(texts).flatMap(({ blocks }) => blocks);
}

function releasedBy(page: PageDocument): string[] {
  return releasedFileSlugs(blocksOf(page));
}

function offeredBy(page: PageDocument): string[] {
  return [...listedFileSlugs(blocksOf(page)), ...releasedBy(page)];
}

/** Navigations and the news have no draft and no protection. */
function siteWideLinks({ navigations, news }: ContentSnapshot): Link[] {
  return [
    ...Object.values(navigations).flatMap((versions) => Object.values(versions).flatMap(allNavigationLinks)),
    ...news.flatMap((versions) => Object.values(versions).flatMap(({ link }) => link ?? [])),
  ];
}
