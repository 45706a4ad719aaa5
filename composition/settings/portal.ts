import { z } from 'zod';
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

export const portalSettings = section(
  {
    /** Without them, the company's own. */
    hotline: text.optional(),
    email: z.email().optional(),
    replyHours: wholeNumber(1).default(24),
    /** Without it, every employee with the ticketing role is mailed. */
    inbox: group({ email: z.email().optional(), language }),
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
      UPLOAD_MEGABYTES: 'uploads.megabytes',
      UPLOAD_TYPES: 'uploads.types',
    },
  },
);
