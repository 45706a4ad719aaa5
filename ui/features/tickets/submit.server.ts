import { data, redirect } from 'react-router';
import { ServiceUnavailable } from '~/domain/shared/faults';
import type { Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import type { TicketRefusal } from '~/domain/tickets/ticket-rules';
import { forbidden } from '~/ui/features/identity/access.server';
import type { PortalScope } from '~/ui/features/identity/portal/portal-scope.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { notFound, type PageArguments } from '~/ui/http/refusals.server';
import type { FormFailure, FormValues } from '~/ui/kit/form-state';
import { failureOf } from './refusals.server';
import { APOLOGY, NOT_UPLOADED_FIELD, SENT_PARAMETER } from './sending';

export type TicketAnswer = Response | ReturnType<typeof data<FormFailure>>;

/** Leads to the ticket, or gives the form back with all that was typed. */
export async function sendTicketForm(
  args: PageArguments,
  scope: PortalScope,
  values: FormValues,
  send: () => Promise<Result<{ readonly id: string }, TicketRefusal>>,
): Promise<TicketAnswer> {
  if (values[NOT_UPLOADED_FIELD])
    return data({ errors: { attachments: textKey('uploads.notUploaded') }, values }, refusedWith('invalid'));
  const outcome = await send().catch((error: unknown) => {
    if (!(error instanceof ServiceUnavailable)) throw error;
    scope.services.logger.error('A ticket could not be saved', { error });
  });
  if (!outcome) return data({ message: APOLOGY, values }, refusedWith('unavailable'));

  if (outcome.ok) {
    const sent = new URLSearchParams({ [SENT_PARAMETER]: values.key ?? '' });
    return redirect(`${scope.addresses.ticket(outcome.value.id)}?${sent.toString()}`, 303);
  }
  if (outcome.error.kind === 'notFound') throw await notFound(args);
  if (outcome.error.kind === 'staffOnly') throw forbidden(args);
  return data({ ...failureOf(outcome.error), values }, refusedWith(outcome.error.kind));
}
