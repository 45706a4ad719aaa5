import { z } from 'zod';
import { section, text, webAddress, wholeNumber } from './section';

export const informationSettings = section(
  {
    /** Without it, users, machines, downloads, locations and enquiries are kept in the database. */
    endpoint: webAddress.optional(),
    /** Without it, tickets are where the rest is. */
    ticketingEndpoint: webAddress.optional(),
    credential: text.optional(),
    debugHeader: z
      .string()
      .regex(/^[\w-]+$/, { error: 'expected the name of an HTTP header' })
      .default('debug-level'),
    debugLevel: text.default('none'),
    timeoutMs: wholeNumber(1).default(10_000),
    concurrency: wholeNumber(1).default(16),
  },
  {
    environment: {
      INFORMATION_ENDPOINT: 'endpoint',
      TICKETING_ENDPOINT: 'ticketingEndpoint',
      INFORMATION_CREDENTIAL: 'credential',
      INFORMATION_DEBUG_LEVEL: 'debugLevel',
      INFORMATION_TIMEOUT_MS: 'timeoutMs',
    },
    secrets: ['credential'],
  },
);
