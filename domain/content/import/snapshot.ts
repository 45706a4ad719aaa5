import type { Localized } from '~/domain/shared/language';
import type { SiteRules, SystemData } from '~/domain/sites/site';
import type { SystemRedirect } from '../content-port';
import type { DownloadFile } from '../files/download-file';
import type { Navigation } from '../navigation/navigation';
import type { NewsItem, StoryCategory, StoryContact } from '../newsroom';
import type { PageDocument } from '../pages/page';

export interface StagedPage {
  readonly draft: PageDocument;
  /** Holds only the languages that are published. */
  readonly published?: PageDocument;
}

/** All content at once: what a site folder holds, and what the embedded store imports and exports. */
/** The settings without which content cannot be read: its addresses and its bare values depend on them. */
export type ContentRules = Pick<SiteRules, 'fallbackLanguage' | 'portalSegment'>;

export interface ContentSnapshot extends ContentRules {
  readonly system: SystemData;
  readonly pages: readonly StagedPage[];
  /** By site id. */
  readonly navigations: Readonly<Record<string, Localized<Navigation>>>;
  readonly redirects: readonly SystemRedirect[];
  /** One entry for each slug and language. */
  readonly files: readonly DownloadFile[];
  readonly storyCategories: readonly Localized<StoryCategory>[];
  readonly storyContacts: readonly Localized<StoryContact>[];
  readonly news: readonly Localized<NewsItem>[];
}
