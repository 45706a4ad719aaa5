import { z } from 'zod';
import { storedFacts, storedText } from '~/domain/content/pages/stored-pages';
import { localized } from '~/domain/sites/stored-sites';
import { storedAs } from '../shared/stored';
import { storedLanguage } from '../sites/stored-sites';
import type { NoteKinds } from './drafts/editing-stores';
import { workingCopy } from './drafts/working-copy';
import { COMPLAINTS } from './fields/read-fields';
import { PUBLISHING_ACTIONS, type PageChange, type Revision } from './publishing-store';
import type { DraftLink } from './reviews/draft-links';
import type { PageVersion } from './versions/page-versions';

const edition = z.looseObject({ text: storedText, facts: storedFacts }).nullable();

export const storedRevision: z.ZodType<Revision> = z.looseObject({
  before: edition,
  after: edition,
  madeAt: z.string(),
});

export const storedChange: z.ZodType<PageChange> = z.looseObject({
  pageId: z.string(),
  action: z.enum(PUBLISHING_ACTIONS),
  editions: localized(edition),
  author: z.string().optional(),
  liveFacts: storedFacts.optional(),
});

export const storedVersion: z.ZodType<Omit<PageVersion, 'number'>> = z.looseObject({
  edition,
  author: z.string().optional(),
  madeAt: z.string().optional(),
});

const words = z.string();

export const storedNotes: { readonly [Kind in keyof NoteKinds]: z.ZodType<NoteKinds[Kind]> } = {
  unfinished: z.object({ draft: workingCopy, typed: workingCopy, complaints: z.record(words, z.enum(COMPLAINTS)) }),
  request: z.object({
    writerId: words.optional(),
    writer: words,
    at: words,
    comment: words,
    returned: z.object({ by: words, at: words, comment: words }).optional(),
  }),
  translatedSource: storedText,
};

export const storedDraftLink = storedAs<DraftLink>({
  id: words,
  pageId: words,
  language: storedLanguage,
  fingerprint: words,
  reviewer: words,
  author: words,
  expiresAt: words,
});
