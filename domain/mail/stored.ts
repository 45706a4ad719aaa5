import { z } from 'zod';
import { storedAs, storedLanguage } from '~/domain/shared/stored';
import type { ComposedMail } from './compose';

const text = z.string();

export const storedMail = storedAs<ComposedMail>({
  to: z.array(text),
  replyTo: text.optional(),
  language: storedLanguage,
  subject: text,
  text,
  link: text.optional(),
  unsubscribeLink: text.optional(),
  choiceLinks: z.array(text).optional(),
  thread: text.optional(),
});
