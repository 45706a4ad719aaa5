import { MINUTE, SECOND } from '~/domain/shared/clock';
import { listOf, section, text, webAddress, wholeNumber } from './section';

const TRACKING_PARAMETERS = [
  'utm_*',
  'mtm_*',
  'pk_*',
  'hsa_*',
  '_ga',
  '_gl',
  '_hsenc',
  '_hsmi',
  'dclid',
  'fbclid',
  'gad_*',
  'gbraid',
  'gclid',
  'igshid',
  'li_fat_id',
  'mc_cid',
  'mc_eid',
  'mkt_tok',
  'msclkid',
  'srsltid',
  'ttclid',
  'twclid',
  'wbraid',
  'yclid',
];

export const cacheSettings = section(
  {
    dataEntries: wholeNumber(1).default(100),
    dataLifetimeMs: wholeNumber(1).default(30 * MINUTE),
    dataLockMs: wholeNumber(1).default(5 * SECOND),
    /** 0 turns the page cache off. */
    pageMegabytes: wholeNumber(0).default(48),
    pageLifetimeMs: wholeNumber(1).default(MINUTE),
    /** Each Varnish in front of the site. */
    purgeUrls: listOf(webAddress).default([]),
    purgeToken: text.optional(),
    /** Query parameters that change no page. A closing `*` stands for any ending. */
    trackingParameters: listOf(text).default(TRACKING_PARAMETERS),
  },
  {
    environment: {
      DATA_CACHE_ENTRIES: 'dataEntries',
      DATA_CACHE_LIFETIME_MS: 'dataLifetimeMs',
      CDN_PURGE_URLS: 'purgeUrls',
      CDN_PURGE_TOKEN: 'purgeToken',
      PAGE_CACHE_MEGABYTES: 'pageMegabytes',
      PAGE_CACHE_LIFETIME_MS: 'pageLifetimeMs',
    },
  },
);
