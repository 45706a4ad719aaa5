import type { Block } from '~/domain/content/blocks/blocks';
import type { SystemRedirect } from '~/domain/content/content-port';
import type { DownloadFile } from '~/domain/content/files/download-file';
import type { Navigation } from '~/domain/content/navigation/navigation';
import type { NewsItem, StoryCategory, StoryContact } from '~/domain/content/newsroom';
import type { Mention } from '~/domain/content/pages/mentions';
import type { PageFacts, PageHeading, Stage } from '~/domain/content/pages/page';
import type { PageGroup } from '~/domain/editorial/tree/page-outlines';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language, Localized } from '~/domain/shared/language';
import type { SystemData } from '~/domain/sites/site';
import type { Json } from '../columns';

/** Content that has no stages, by collection. Keys: `system`, a site's id, a comparable path, a slug or an id. */
export interface Collections {
  system: SystemData;
  navigation: Localized<Navigation>;
  redirect: SystemRedirect;
  file: Localized<DownloadFile>;
  storyCategory: Localized<StoryCategory>;
  storyContact: Localized<StoryContact>;
  news: Localized<NewsItem>;
}

export interface ContentTables {
  /** `digest` changes with the page. Null until its mentions are stored. */
  pages: { id: string; stage: Stage; facts: Json<PageFacts>; updated_at: Timestamp; digest: string | null };
  page_mentions: { mention: Mention; page_id: string; stage: Stage };
  /** `parent_id` is empty at the top level. */
  page_outlines: {
    page_id: string;
    stage: Stage;
    site_id: string;
    page_group: PageGroup;
    parent_id: string;
    sort_key: string;
    search_key: string;
    outline: string;
  };
  page_texts: {
    page_id: string;
    stage: Stage;
    language: Language;
    heading: Json<PageHeading>;
    blocks: Json<readonly Block[]>;
  };
  /** `position` orders a collection from 0; for news, newest first. */
  content_records: { collection: keyof Collections; key: string; position: number; body: string };
  /** `until` is the end of its embargo. */
  public_media: { id: string; owner: string; until: Timestamp | null };
}
