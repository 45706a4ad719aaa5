import { keepBasket } from '~/ui/features/catalogue/basket.script';
import { tidyFilters } from '~/ui/features/catalogue/filters.script';
import { followConsent } from '~/ui/features/enquiries/consent.script';
import { countPageViews } from '~/ui/features/enquiries/page-views.script';
import { showWhoIsSignedIn } from '~/ui/features/identity/account-button.script';
import { followActionLinks, markUnreadNews } from '~/ui/features/newsroom/news-feed.script';
import type { PageData } from '~/ui/frame/document-data';
import { handle } from '~/ui/kit/page-events';
import { openDialogsWhenAsked } from './islands';
import { offerLocales } from './locales';
import { closeMenusWhenLeft } from './menus';
import { keepPreviewing, prefetchOnIntent } from './navigation';

/** All that a page between the header and footer does without React. */
export function startShell(data: PageData): void {
  countPageViews(data);
  followConsent(data);
  offerLocales(data);
  showWhoIsSignedIn(data);
  keepBasket(data);
  tidyFilters(data);
  markUnreadNews(data);
  followActionLinks();
  closeMenusWhenLeft();
  openDialogsWhenAsked(data);
  handle('click', '[data-prints]', () => window.print());
  if (data.shell.previewStage) keepPreviewing(data.shell.previewStage);
  else prefetchOnIntent();
}
