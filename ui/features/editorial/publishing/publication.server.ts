import { data } from 'react-router';
import { z } from 'zod';
import type { Publishing, PublishingRefusal, PublishingRequest, Review } from '~/domain/editorial/publishing';
import { PUBLISHING_ACTIONS } from '~/domain/editorial/publishing-store';
import type { Timestamp } from '~/domain/shared/clock';
import { LANGUAGES } from '~/domain/shared/language';
import type { Result } from '~/domain/shared/result';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments, RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';

/** The browser itself answers `offline`. */
type Refusal = PublishingRefusal | 'offline';

export type ReviewAnswer = Result<Review, Refusal>;
export type ConfirmAnswer = Result<{ readonly dueAt?: Timestamp }, Refusal>;

const requestFields = z.object({
  action: z.enum(PUBLISHING_ACTIONS),
  languages: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(z.enum(LANGUAGES))),
});

export function publishingOf({ context }: RequestArguments): Publishing {
  const { publishing } = scopeOf(context).services;
  if (!publishing) throw data('Pages are not published here.', refusedWith('read-only'));
  return publishing;
}

export async function reviewChange(args: RequestArguments, pageId: string): Promise<ReviewAnswer> {
  const request = requestFrom(pageId, Object.fromEntries(args.url.searchParams));
  return publishingOf(args).review(scopeOf(args.context).actor, request, scopeOf(args.context).visit);
}

export async function confirmChange(
  args: PageArguments,
  pageId: string,
): Promise<ReturnType<typeof data<ConfirmAnswer>>> {
  const { approval = '', localTime, ...fields } = await readForm(args.request);
  const answer = await publishingOf(args).confirm(scopeOf(args.context).actor, {
    ...requestFrom(pageId, fields),
    approval,
    localTime,
  });
  return data(answer, answer.ok ? undefined : refusedWith(answer.error));
}

function requestFrom(pageId: string, fields: Readonly<Record<string, string>>): PublishingRequest {
  const parsed = requestFields.safeParse(fields);
  if (!parsed.success) throw data(z.prettifyError(parsed.error), refusedWith('faulty'));
  return { pageId, ...parsed.data };
}
