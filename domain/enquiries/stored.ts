import { z } from 'zod';
import { storedAs } from '~/domain/shared/stored';
import type { Answers, AskedQuestion, EnquiryDetails, EnquiryFile } from './enquiry';
import { FIELD_TYPES } from './forms/fields';

const text = z.string();

export const storedAnswers: z.ZodType<Answers> = z.record(text, text);

export const storedDetails = storedAs<EnquiryDetails>({
  title: text,
  questions: z.array(
    storedAs<AskedQuestion>({ name: text, type: z.enum(FIELD_TYPES), label: text, shown: text.optional() }),
  ),
  files: z.array(storedAs<EnquiryFile>({ id: text, field: text, name: text, size: z.number() })),
  products: z.array(z.object({ slug: text, name: text })),
  consents: z.array(z.object({ name: text, words: text })),
});
