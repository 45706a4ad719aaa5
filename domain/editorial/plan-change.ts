import { checkAddresses } from '~/domain/content/checks/check-addresses';
import { treeOf, type ContentFlaw } from '~/domain/content/checks/check-flaw';
import { checkPages } from '~/domain/content/checks/check-pages';
import { checkHomePages } from '~/domain/content/checks/check-sites';
import type { DownloadFile } from '~/domain/content/files/download-file';
import { withFileAccess, withoutImpliedFileAccess } from '~/domain/content/files/file-access';
import { idOf } from '~/domain/content/import/import-entries';
import type { ContentSnapshot, StagedPage } from '~/domain/content/import/snapshot';
import type { Embargo } from '~/domain/content/pages/embargo';
import type { PageTree } from '~/domain/content/pages/page-tree';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { fail, ok, type Result } from '~/domain/shared/result';
import { withEditions } from './edition';
import { redirectsAfterMove, type Trees } from './moved-addresses';
import type { Obstacle, PageChange, PublishedChange } from './publishing-store';

/** What a change would do to the content as it stands. */
export interface Plan extends PublishedChange {
  /** As it is before the change. */
  readonly page: StagedPage;
  readonly trees: Trees;
  /** All content, as it is afterwards. */
  readonly after: ContentSnapshot;
  /** The page and all beneath it, which share its address, its protection and whether it is there at all. */
  readonly affectedIds: readonly string[];
}

const CHECKS: readonly (readonly [Obstacle, (snapshot: ContentSnapshot) => ContentFlaw[]])[] = [
  ['home-page', checkHomePages],
  ['parent', checkPages],
  ['address-taken', checkAddresses],
];

export function planChange(
  before: ContentSnapshot,
  { pageId, editions }: PageChange,
  embargo: Embargo,
): Result<Plan, Obstacle> {
  const page = before.pages.find((candidate) => idOf(candidate) === pageId);
  if (!page) return fail('page-gone');

  const changed = withEditions(page, editions);
  const pages = before.pages.map((other) => (other === page ? changed : other));
  const after = withFileAccess({ ...withoutImpliedFileAccess(before), pages }, before, embargo);
  const [obstacle] = CHECKS.find(([, check]) => addsFlaws(check, before, after)) ?? [];
  if (obstacle) return fail(obstacle);

  const trees = { before: treeOf(before, 'PUBLISHED'), after: treeOf(after, 'PUBLISHED') };
  const affectedIds = [...new Set([pageId, ...idsBeneath(pageId, trees.before), ...idsBeneath(pageId, trees.after)])];
  return ok({
    pageId,
    page,
    trees,
    after,
    affectedIds,
    published: changed.published,
    files: filesWithNewAccess(before.files, after.files),
    ...redirectsAfterMove(affectedIds, trees, before),
  });
}

/** A flaw that was there already must not stand in the way of every page. */
export function addsFlaws(check: (typeof CHECKS)[number][1], before: ContentSnapshot, after: ContentSnapshot): boolean {
  const count = check(after).length;
  return count > 0 && count > check(before).length;
}

function idsBeneath(pageId: string, tree: PageTree): string[] {
  return tree.pages.filter((page) => tree.branchOf(page).some(({ id }) => id === pageId)).map(({ id }) => id);
}

export function filesWithNewAccess(before: readonly DownloadFile[], after: readonly DownloadFile[]): DownloadFile[] {
  const changed = after.filter((file, index) => canonicalJson(file) !== canonicalJson(before[index]));
  return after.filter(({ slug }) => changed.some((file) => file.slug === slug));
}
