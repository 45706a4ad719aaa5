import { z } from 'zod';
import { section, text, webAddress, wholeNumber } from './section';

export const catalogueSettings = section(
  {
    /** The brand that product pages leave unnamed. Without one, the company's name. */
    ownBrand: text.optional(),
    basketStorageKey: text.default('comparison-basket'),
    /** Settles whether 1.234 in a spreadsheet is a decimal or a whole number. Without it, such a cell is refused. */
    decimalMark: z.enum(['point', 'comma']).optional(),
    /** The product information service. Without one, products come from the embedded store. */
    endpoint: webAddress.optional(),
    token: text.optional(),
    timeoutMs: wholeNumber(1).default(5000),
    concurrency: wholeNumber(1).default(8),
  },
  {
    environment: {
      PRODUCTS_ENDPOINT: 'endpoint',
      PRODUCTS_TOKEN: 'token',
      PRODUCTS_TIMEOUT_MS: 'timeoutMs',
      PRODUCTS_DECIMAL_MARK: 'decimalMark',
    },
  },
);
