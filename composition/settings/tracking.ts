import { listOf, origin, section, text, webAddress } from './section';

export const trackingSettings = section(
  {
    scriptUrl: webAddress.optional(),
    /** Origins besides its own that the script loads from or reports to. */
    allowedSources: listOf(origin).default([]),
    pageViewEvent: text.default('site.page-view'),
    consentStorageKey: text.default('tracking-consent'),
  },
  {
    environment: {
      TRACKING_SCRIPT_URL: 'scriptUrl',
      TRACKING_ALLOWED_SOURCES: 'allowedSources',
      TRACKING_PAGE_VIEW_EVENT: 'pageViewEvent',
    },
  },
);
