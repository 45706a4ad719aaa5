import {
  data,
  isRouteErrorResponse,
  type ClientActionFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import type { FormFailure } from '~/ui/kit/form-state';

/** Holds the key of the form that has arrived, whose draft may now go. */
export const SENT_PARAMETER = 'sent';

/** Names the files of a form that was sent before the scripts could upload them. */
export const NOT_UPLOADED_FIELD = 'notUploaded';

export const APOLOGY = 'tickets.errors.failed';

export const NEWER_MESSAGE = 'staff.desk.errors.newerMessage';

const TOO_LARGE = 413;

/** Keeps the form on the screen when the connection or the server fails, where the router would show the error page. */
export async function sendOrKeepForm({ request, serverAction }: ClientActionFunctionArgs): Promise<unknown> {
  const intent = (await request.clone().formData()).get('intent');
  try {
    return await serverAction();
  } catch (error) {
    const status = isRouteErrorResponse(error) ? error.status : 500;
    if (error instanceof Response || (status < 500 && status !== TOO_LARGE)) throw error;
    // `fetch` rejects with a TypeError when it gets no answer.
    const message = error instanceof TypeError ? 'tickets.errors.offline' : status < 500 ? 'form.tooLong' : APOLOGY;
    const failure: FormFailure = { message, values: typeof intent === 'string' ? { intent } : undefined };
    // After such a status the router loads nothing anew, which would fail as well.
    return data(failure, { status: 503 });
  }
}

/** The router keeps what it has after a refusal, but this one is about a message that the page lacks. */
export function showNewerMessage({ actionResult, defaultShouldRevalidate }: ShouldRevalidateFunctionArgs): boolean {
  return (actionResult as FormFailure | null | undefined)?.message === NEWER_MESSAGE || defaultShouldRevalidate;
}
