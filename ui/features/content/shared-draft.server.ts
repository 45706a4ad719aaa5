import { data } from 'react-router';
import { DRAFT_KEY_PARAMETER } from '~/domain/content/visit';
import type { SharedDraft } from '~/domain/editorial/reviews/draft-links';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import { keepPrivate, policyOf } from '~/ui/http/response-policy.server';

/** The draft that a reviewer's link opens. Its visit is for that page alone, and never becomes the request's. */
export async function sharedDraftOf({ context, url }: RequestArguments): Promise<SharedDraft | undefined> {
  const key = url.searchParams.get(DRAFT_KEY_PARAMETER);
  if (key === null) return undefined;
  keepPrivate(context);
  policyOf(context).hasSecretAddress = true;
  const { services, visit } = scopeOf(context);
  const shared = await services.editing?.links.follow(key, visit);
  if (!shared) throw data('This link has run out or was withdrawn.', refusedWith('notFound'));
  return shared;
}
