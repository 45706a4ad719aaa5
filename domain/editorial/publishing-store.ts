import type { SystemRedirect } from '~/domain/content/content-port';
import type { DownloadFile } from '~/domain/content/files/download-file';
import type { ContentSnapshot, StagedPage } from '~/domain/content/import/snapshot';
import type { Mention } from '~/domain/content/pages/mentions';
import type { PageDocument, PageFacts } from '~/domain/content/pages/page';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language, Localized } from '~/domain/shared/language';
import type { Edition, Editions } from './edition';

export const PUBLISHING_ACTIONS = ['publish', 'unpublish', 'rollback'] as const;
export type PublishingAction = (typeof PUBLISHING_ACTIONS)[number];

/** Why a change cannot be made. */
export type Obstacle = 'page-gone' | 'address-taken' | 'home-page' | 'parent';

/** A decision about a page. It holds the texts themselves, so that later edits of the draft do not slip in. */
export interface PageChange {
  readonly pageId: string;
  readonly action: PublishingAction;
  readonly editions: Editions;
  /** Who approved it. Absent in what an older release scheduled. */
  readonly author?: string;
}

export interface ScheduledChange extends PageChange {
  readonly id: string;
  readonly dueAt: Timestamp;
  /** What the published page's languages shared when the change was approved. */
  readonly liveFacts?: PageFacts;
  /** Set when its time came and it could not be made. It then stays until an editor removes it. */
  readonly obstacle?: Obstacle;
}

/** One step in what visitors saw of a page in one language. */
export interface Revision {
  readonly before: Edition | null;
  readonly after: Edition | null;
  readonly madeAt: Timestamp;
}

/** Everything that a change writes. */
export interface PublishedChange {
  readonly pageId: string;
  readonly published?: PageDocument;
  readonly addedRedirects: readonly SystemRedirect[];
  readonly removedRedirects: readonly SystemRedirect[];
  /** Every language of the files that open or close with the page. */
  readonly files: readonly DownloadFile[];
}

export interface PublishingStore {
  page(pageId: string): Promise<StagedPage | undefined>;
  /** Without the unknown ones. */
  pages(pageIds: readonly string[]): Promise<StagedPage[]>;
  /** All content that is no page. */
  records(): Promise<Omit<ContentSnapshot, 'pages'>>;
  /** The ids of the pages that make any of these mentions, in either stage. */
  mentioning(mentions: readonly Mention[]): Promise<string[]>;
  /** At least every published page whose draft differs. */
  possiblyChangedPages(): Promise<StagedPage[]>;
  write(change: PublishedChange, now: Timestamp): Promise<void>;
  writeDraft(draft: PageDocument, now: Timestamp): Promise<void>;
  /** Each with all its languages. */
  writeFiles(files: readonly DownloadFile[]): Promise<void>;
}

/** A stack of revisions for each page and language. */
export interface PageHistory {
  latest(pageId: string): Promise<Localized<Revision>>;
  push(pageId: string, language: Language, revision: Revision): Promise<void>;
  pop(pageId: string, language: Language): Promise<void>;
}

export interface Schedule {
  /** In the order in which they are to be made. */
  list(): Promise<ScheduledChange[]>;
  /** The first whose time has come and that has not failed. */
  nextDue(now: Timestamp): Promise<ScheduledChange | undefined>;
  add(change: ScheduledChange): Promise<void>;
  markFailed(id: string, obstacle: Obstacle): Promise<void>;
  /** Whether it was still there. */
  remove(id: string): Promise<boolean>;
}
