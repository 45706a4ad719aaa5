import type { PageData } from '~/ui/frame/document-data';
import { whenPageShows } from '~/ui/kit/page-events';

declare global {
  interface Window {
    dataLayer?: object[];
  }
}

/** The data layer stays in the page, and leaves it only through a script that the visitor has allowed. */
export function countPageViews({ isTrackable, shell: { enquiries, site, urlCode } }: PageData): void {
  whenPageShows(() => {
    (window.dataLayer ??= []).push({
      event: enquiries.tracking.pageViewEvent,
      site: site.id,
      locale: urlCode,
      path: isTrackable ? location.pathname : undefined,
      title: isTrackable ? document.querySelector('main')?.dataset['title'] : undefined,
    });
  });
}
