import type { Language } from '~/domain/shared/language';
import type { Link } from '~/domain/sites/addresses/link';
import type { SystemData } from '~/domain/sites/site';
import type { Block } from './blocks/blocks';
import type { DownloadFile } from './files/download-file';
import type { Navigation } from './navigation/navigation';
import type { NewsFeedPage, StoryCategory, StoryContact } from './newsroom';
import type { PageSummary, Stage } from './pages/page';

export interface SystemRedirect {
  /** A path, with or without a locale, and perhaps a query. */
  readonly previousUrl: string;
  readonly target: Link;
}

/** Reads content. Whatever lacks the language asked for comes in the fallback language, except a page's blocks. */
export interface ContentPort {
  systemData(): Promise<SystemData>;
  /** Every page of every kind and site. */
  pages(stage: Stage): Promise<readonly PageSummary[]>;
  /** Looks the id up across all four kinds. Nothing if the page lacks that very language in that stage. */
  blocks(pageId: string, language: Language, stage: Stage): Promise<readonly Block[] | undefined>;
  navigation(siteId: string, language: Language, stage: Stage): Promise<Navigation | undefined>;
  /** Takes and returns addresses in their `comparableAddress` spelling, however they were stored. */
  redirects(previousUrls: readonly string[]): Promise<readonly SystemRedirect[]>;
  /** In the order asked for, without the unknown ones. */
  files(slugs: readonly string[], language: Language, stage: Stage): Promise<readonly DownloadFile[]>;
  storyCategories(language: Language): Promise<readonly StoryCategory[]>;
  storyContacts(language: Language): Promise<readonly StoryContact[]>;
  /** The ids of the published stories about a product, newest first. */
  relatedStoryIds(productSlug: string): Promise<readonly string[]>;
  /** The next `NEWS_FEED_PAGE_SIZE` items. An unknown cursor gives none. */
  newsFeed(language: Language, after?: string): Promise<NewsFeedPage>;
}
