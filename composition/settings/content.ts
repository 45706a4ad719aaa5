import { z } from 'zod';
import { readLocaleIds } from '~/adapters/graphql/content/locales';
import { group, listOf, section, text, webAddress, wholeNumber } from './section';

const localeIds = listOf(text)
  .default(['en', 'de', 'fr', 'es', 'pt', 'cs', 'hu', 'ro', 'sk', 'ja', 'zh'])
  .transform((entries, context) => {
    const ids = readLocaleIds(entries);
    if (ids.ok) return ids.value;
    context.addIssue({ code: 'custom', message: ids.error });
    return z.NEVER;
  });

export const contentSettings = section(
  {
    hygraph: group({
      /** Switches content from the embedded store to Hygraph. */
      endpoint: webAddress.optional(),
      token: text.optional(),
      locales: localeIds,
      timeoutMs: wholeNumber(1).default(10_000),
      concurrency: wholeNumber(1).default(4),
      requestsPerSecond: wholeNumber(1).default(25),
    }),
  },
  {
    environment: {
      HYGRAPH_ENDPOINT: 'hygraph.endpoint',
      HYGRAPH_TOKEN: 'hygraph.token',
      HYGRAPH_LOCALES: 'hygraph.locales',
      HYGRAPH_TIMEOUT_MS: 'hygraph.timeoutMs',
      HYGRAPH_CONCURRENCY: 'hygraph.concurrency',
      HYGRAPH_REQUESTS_PER_SECOND: 'hygraph.requestsPerSecond',
    },
    secrets: ['hygraph.token'],
  },
);
