import { z } from 'zod';
import { isAllowedTarget } from '~/domain/routing/route-rules';
import { ENGLISH } from '~/domain/shared/language';
import { language, listOf, localeTag, origin, section, text, yesOrNo } from './section';

export const DEFAULT_CAREERS_PATH = '/careers';

const tweak = z.strictObject({ add: listOf(language).default([]), remove: listOf(language).default([]) });

const routeRule = z
  .strictObject({
    from: z.string().startsWith('/', { error: 'expected a path that starts with /' }),
    to: text,
    status: z.preprocess(Number, z.literal([301, 302, 307, 308])).default(302),
    external: yesOrNo.default(false),
  })
  .refine(isAllowedTarget, {
    path: ['to'],
    error: 'expected a path that starts with /, or an http(s) address together with "external: true"',
  });

export const sitesSettings = section(
  {
    fallbackLanguage: language.default(ENGLISH),
    internationalLanguages: listOf(language),
    /** The locale that a language without a country stands for, in numbers and in files for translators. */
    usualLocales: z.partialRecord(language, localeTag).default({}),
    showHiddenCountries: yesOrNo.default(false),
    tweaks: z.record(z.string(), tweak).default({}),
    /** By site id: the secret path segment that a `{token}` slug stands for. */
    tokens: z
      .record(z.string(), z.string().regex(/^[\w-]{16,}$/, { error: 'expected at least 16 letters or digits' }))
      .default({}),
    /** By page id. A password page without one is closed. */
    pagePasswords: z.record(z.string(), text).default({}),
    /** By site slug: where direct lookups lead. */
    externalOrigins: z.record(z.string(), origin).default({}),
    careersPath: text.default(DEFAULT_CAREERS_PATH),
    routeRules: z.array(routeRule).default([]),
    localeCookie: text.default('site_locale'),
    nextReleaseCookie: text.default('site_next_release'),
    testingCookie: text.default('site_testing'),
  },
  { secrets: ['tokens', 'pagePasswords'] },
);
