import type { TicketRefusal } from '~/domain/tickets/ticket-rules';
import type { FormFailure } from '~/ui/kit/form-state';

export function failureOf(refusal: TicketRefusal): FormFailure {
  if (refusal.kind === 'invalid') return { errors: refusal.errors };
  if (refusal.kind === 'notFound') return { message: 'error.notFound.title' };
  if (refusal.kind === 'staffOnly' || refusal.kind === 'forbidden') return { message: 'error.forbidden.title' };
  if (refusal.kind === 'newerMessage' || refusal.kind === 'conflict' || refusal.kind === 'notPossible')
    return { message: `staff.desk.errors.${refusal.kind}` };
  return { message: `tickets.errors.${refusal.kind}` };
}
