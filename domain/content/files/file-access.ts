import { treeOf } from '../checks/check-flaw';
import type { ContentSnapshot } from '../import/snapshot';
import type { Embargo } from '../pages/embargo';
import type { DownloadFile } from './download-file';
import { isOpenPage, type FileAccess } from './file-offers';
import { certainAccessIn, impliedAccessIn, type ImpliedAccess } from './implied-access';
import { lastSitesIn } from './last-sites';
import { mediaIdsIn } from './public-media';

/**
 * Gives each file the access that follows from the pages, the menus and the news. What the author set stands.
 * A file that was guarded `before` and that nothing offers any more is withheld, where it would else be open to all.
 */
export function withFileAccess(authored: ContentSnapshot, before: ContentSnapshot, embargo: Embargo): ContentSnapshot {
  const impliedAccess = impliedAccessIn(authored);
  const certainAccess = certainAccessIn(authored);
  const isClosed = closedNowIn(authored, embargo);
  const wasGuarded = heirsOf(guardedIn(before, impliedAccessIn(before), embargo), before, authored);
  const wasCertainlyGuarded = heirsOf(guardedIn(before, certainAccessIn(before), embargo), before, authored);
  const lastSitesOf = lastSitesIn(before);

  /** A full address may be another site's, so it does not lift a guard. */
  function accessOf({ slug, withheld }: DownloadFile): FileAccess | undefined {
    const implied = impliedAccess(slug);
    const hasGuard = withheld ?? wasCertainlyGuarded.has(slug);
    return hasGuard && !isClosed(implied) ? certainAccess(slug) : implied;
  }

  const files = authored.files.map((file): DownloadFile => {
    const implied = accessOf(file);
    const hasOwnGuard = file.protectedBy !== undefined;
    const isLeftBehind = wasGuarded.has(file.slug) && !hasOwnGuard;
    const withheld = implied ? undefined : (file.withheld ?? (isLeftBehind || undefined));
    return {
      ...file,
      protectedBy: file.protectedBy ?? implied?.protectedBy,
      gated: file.gated || implied?.gated === true,
      draftOnly: hasOwnGuard && implied?.publicFrom ? undefined : implied?.draftOnly,
      publicFrom: hasOwnGuard ? undefined : implied?.publicFrom,
      withheld,
      siteIds: withheld ? (lastSitesOf(file.slug) ?? file.siteIds) : undefined,
    };
  });
  return { ...authored, files };
}

/** Leaves out what `withFileAccess` would work out anyway, so that an exported folder keeps following its pages. */
export function withoutImpliedFileAccess(snapshot: ContentSnapshot): ContentSnapshot {
  const impliedAccess = impliedAccessIn(snapshot);
  const files = snapshot.files.map((file) => {
    const implied = impliedAccess(file.slug);
    // The author's own guard outlasts a news item's date, even where it names the same page.
    const isImplied = file.protectedBy === implied?.protectedBy && file.publicFrom === implied?.publicFrom;
    return {
      ...file,
      protectedBy: isImplied ? undefined : file.protectedBy,
      gated: file.gated && !implied?.gated,
      draftOnly: undefined,
      publicFrom: undefined,
      siteIds: undefined,
    };
  });
  return { ...snapshot, files };
}

function closedNowIn(snapshot: ContentSnapshot, embargo: Embargo): (access: FileAccess | undefined) => boolean {
  const tree = treeOf(snapshot, 'PUBLISHED');
  const isClosedPage = (pageId: string): boolean => {
    const page = tree.byId(pageId);
    return !page || !isOpenPage(pageId, tree) || embargo(page) !== undefined;
  };
  return (access) => {
    if (!access || access.gated) return access !== undefined;
    const { publicFrom, draftOnly, protectedBy } = access;
    if (publicFrom !== undefined && !embargo({ publicationDate: publicFrom })) return false;
    return draftOnly === true || (protectedBy !== undefined && isClosedPage(protectedBy));
  };
}

/** The files that a stranger cannot fetch now, other than by the author's own `protectedBy` or `gated`. */
function guardedIn(snapshot: ContentSnapshot, accessOf: ImpliedAccess, embargo: Embargo): DownloadFile[] {
  const isClosed = closedNowIn(snapshot, embargo);
  return snapshot.files.filter(({ slug, withheld }) => withheld === true || isClosed(accessOf(slug)));
}

/** Their slugs, and each slug that newly leads to the bytes of one of them. */
function heirsOf(guarded: readonly DownloadFile[], before: ContentSnapshot, after: ContentSnapshot): Set<string> {
  const bytesOf = ({ url }: DownloadFile): string => mediaIdsIn(url)[0] ?? url;
  const pairOf = (file: DownloadFile): string => `${file.slug} ${bytesOf(file)}`;
  const guardedBytes = new Set(guarded.map(bytesOf));
  const known = new Set(before.files.map(pairOf));
  const renamed = after.files.filter((file) => guardedBytes.has(bytesOf(file)) && !known.has(pairOf(file)));
  return new Set([...guarded, ...renamed].map(({ slug }) => slug));
}
