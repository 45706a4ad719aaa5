import { idOf } from '../../content/import/import-entries';
import type { StagedPage } from '../../content/import/snapshot';
import type { Timestamp } from '../../shared/clock';
import type { Language } from '../../shared/language';
import { copyOf, type WorkingCopy } from '../drafts/working-copy';
import { editionOf, type Edition } from '../edition';
import { isSame } from '../fields/editor-fields';
import type { Revision } from '../publishing-store';
import { differencesBetween, type Difference } from './differences';

/** What visitors got in one language, from one publication to the next. */
export interface PageVersion {
  /** Counts from 1. */
  readonly number: number;
  /** `null` while the language was off the site. */
  readonly edition: Edition | null;
  /** Both are absent for what came in another way, such as from a site folder. */
  readonly author?: string;
  readonly madeAt?: Timestamp;
}

export interface PageVersions {
  /** Newest first, from beneath a number. */
  list(pageId: string, language: Language, most: number, before?: number): Promise<PageVersion[]>;
  add(pageId: string, language: Language, version: Omit<PageVersion, 'number'>): Promise<void>;
}

export interface ShownVersion extends Omit<PageVersion, 'edition'> {
  readonly copy?: WorkingCopy;
  /** From the version before. */
  readonly differences: readonly Difference[];
}

const VERSIONS_AT_ONCE = 10;

export async function addVersion(
  pageId: string,
  language: Language,
  { before, after, madeAt, author }: Revision & Pick<PageVersion, 'author'>,
  versions: PageVersions,
): Promise<void> {
  const [last] = await versions.list(pageId, language, 1);
  if (before && !isSame(before.text, last?.edition?.text)) await versions.add(pageId, language, { edition: before });
  await versions.add(pageId, language, { edition: after, author, madeAt });
}

export async function showVersions(
  page: StagedPage,
  language: Language,
  before: number | undefined,
  versions: PageVersions,
): Promise<ShownVersion[]> {
  const stored = await versions.list(idOf(page), language, VERSIONS_AT_ONCE + 1, before);
  const [last] = stored;
  const live = editionOf(page.published, language);
  const isFromElsewhere = before === undefined && live !== null && !isSame(live.text, last?.edition?.text);
  const all = isFromElsewhere ? [{ number: (last?.number ?? 0) + 1, edition: live }, ...stored] : stored;
  return all.slice(0, VERSIONS_AT_ONCE).map(({ edition, ...version }, index) => ({
    ...version,
    copy: edition ? copyOf(edition) : undefined,
    differences: edition ? differencesBetween(all[index + 1]?.edition ?? null, edition) : [],
  }));
}
