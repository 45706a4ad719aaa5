import { MINUTE } from '~/domain/shared/clock';
import { section, text, webAddress, wholeNumber } from './section';

export const editorSettings = section(
  {
    /** Without one, the editor area stays locked. */
    password: text.optional(),
    cookieName: text.default('editor_area'),
    // Browsers keep no cookie longer than 400 days.
    unlockDays: wholeNumber(1, 400).default(90),
    /** Where editors find a page in Hygraph. `{id}` stands for the page's id. */
    hygraphUrl: webAddress.default('https://app.hygraph.com'),
    /** Without one, Hygraph's webhook is refused. */
    webhookSecret: text.optional(),
    webhookToleranceMs: wholeNumber(1).default(10 * MINUTE),
  },
  {
    environment: {
      EDITOR_PASSWORD: 'password',
      HYGRAPH_STUDIO_URL: 'hygraphUrl',
      HYGRAPH_WEBHOOK_SECRET: 'webhookSecret',
    },
    secrets: ['password', 'webhookSecret'],
  },
);
