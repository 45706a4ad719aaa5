import type { PageData } from '~/ui/frame/document-data';
import { markSideButton } from '~/ui/frame/side-button.script';
import { readStored, whenStorageChanges } from '~/ui/kit/browser-storage';
import { openDialog } from '~/ui/kit/dialogs';
import { handle, whenPageShows } from '~/ui/kit/page-events';
import { fetchNews } from './fetch-news';

export const NEWS_FEED_BUTTON = 'news-feed-button';

const OPEN_NEWS_FEED = 'open-news-feed-panel';

export function markUnreadNews({ shell }: PageData): void {
  if (shell.site.hideSideButtons) return;
  let newest: Promise<string | undefined> | undefined;

  async function mark(): Promise<void> {
    // The panel tells of a failure, to those who open it.
    newest ??= fetchNews(shell).then(
      ({ items }) => items[0]?.id,
      () => undefined,
    );
    const id = await newest;
    markSideButton(NEWS_FEED_BUTTON, id !== undefined && id !== readStored(shell.newsroom.newsFeedKey));
  }
  whenPageShows(() => void mark());
  whenStorageChanges(() => void mark());
}

/** Content may link to `action:NAME`, and the news feed is the one action there is. */
export function followActionLinks(): void {
  handle('click', '[data-action]', ({ dataset: { action } }) => {
    if (action === OPEN_NEWS_FEED) openDialog('news-feed-panel', {});
    // oxlint-disable-next-line no-console -- an editor's typing error must show somewhere
    else console.warn(`Unknown action link: ${action}`);
  });
}
