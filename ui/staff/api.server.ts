import type { Result } from '~/domain/shared/result';
import { refusedWith, type RefusalCode } from '~/ui/http/refusal-statuses';

/** For `askServer`. A refusal that is more than a code holds complaints about what was sent. */
export function resultResponse(result: Result<unknown, RefusalCode | object>): Response {
  if (result.ok) return Response.json(result);
  return Response.json(result, refusedWith(typeof result.error === 'string' ? result.error : 'invalid'));
}
