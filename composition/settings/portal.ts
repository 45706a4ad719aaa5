import { z } from 'zod';
import { isReservedSegment } from '~/domain/content/pages/slug-rules';
import { isUnprefixed } from '~/domain/sites/addresses/areas';
import { looksLikeLocale } from '~/domain/sites/locale';
import { group, language, listOf, section, text, wholeNumber } from './section';

const IMAGES = [
  'jpeg',
  'png',
  'apng',
  'gif',
  'webp',
  'avif',
  'heic',
  'heif',
  'heic-sequence',
  'heif-sequence',
  'tiff',
  'bmp',
];
const VIDEOS = ['mp4', 'quicktime', 'webm', 'x-m4v', '3gpp', '3gpp2', 'matroska', 'vnd.avi'];

const mimeType = z.string().regex(/^[a-z]+\/[\w.+-]+$/, { error: 'expected a media type such as image/jpeg' });

const segment = z
  .string({ error: 'expected text' })
  .transform((written) => written.replaceAll(/^\/|\/$/g, '').toLowerCase())
  .refine((name) => /^[a-z\d][a-z\d-]{0,59}$/.test(name), {
    error: 'expected one part of an address, of the letters a to z, digits and "-", such as area-clienti',
  });

export const portalPath = segment.refine(
  (name) => !isReservedSegment(name, '') && !isUnprefixed([name]) && !looksLikeLocale(name),
  { error: "expected a name that is neither a locale nor one of the product's own addresses" },
);

const OTHER_SECTIONS = ['account', 'inventory', 'locations', 'logout', 'tickets', 'user-admin'];

export const portalSettings = section(
  {
    path: portalPath.default('customer-area'),
    /** Besides those that the installation remembers having served. */
    formerPaths: listOf(segment).default([]),
    downloadsPath: segment
      .refine((name) => !OTHER_SECTIONS.includes(name), { error: 'the customer area has this address already' })
      .default('downloads'),
    /** Without them, the company's own. */
    hotline: text.optional(),
    email: z.email().optional(),
    replyHours: wholeNumber(1).default(24),
    /** Without it, every employee with the ticketing role is mailed. */
    inbox: group({ email: z.email().optional(), language }),
    /** Each reader gets it with a token after a plus sign, and an address has room for 64 characters before its @. */
    replyAddress: z
      .email({ error: 'expected an email address' })
      .regex(/^[^+@]{1,30}@/, { error: 'expected at most 30 characters before the @, and no plus sign' })
      .optional(),
    uploads: group({
      // A GraphQL Int holds no larger size.
      megabytes: wholeNumber(1, 2000).default(100),
      types: listOf(mimeType).default([
        ...IMAGES.map((type) => `image/${type}`),
        ...VIDEOS.map((type) => `video/${type}`),
      ]),
    }),
  },
  {
    environment: {
      SERVICE_HOTLINE: 'hotline',
      SERVICE_EMAIL: 'email',
      TICKET_INBOX: 'inbox.email',
      TICKET_REPLY_ADDRESS: 'replyAddress',
      UPLOAD_MEGABYTES: 'uploads.megabytes',
      UPLOAD_TYPES: 'uploads.types',
    },
  },
);
