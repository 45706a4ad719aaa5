import type { NewsFeed } from '~/domain/newsroom/news-feed';
import type { Stories } from '~/domain/newsroom/stories';

export interface NewsroomServices {
  readonly stories: Stories;
  readonly newsFeed: NewsFeed;
  /** Where browsers keep the id of the newest item that was read. */
  readonly newsFeedKey: string;
}
