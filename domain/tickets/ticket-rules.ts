import { mayUse } from '~/domain/access/services';
import { organizationsFor, type SignedInUser } from '~/domain/access/visitor';
import type { Scope } from '~/domain/directory/directory-port';
import type { Timestamp } from '~/domain/shared/clock';
import type { FieldErrors } from '~/domain/shared/field-errors';
import { fail, ok, type Result } from '~/domain/shared/result';
import { reopenableUntil, type Ticket, type TicketEntry, type TicketFacts, type TicketStatus } from './ticket';
import { COMMENT_MISSING, isWritten, type TicketCommand } from './ticket-forms';

/** Someone who holds the ticketing role. With it, an employee is the service staff. */
export type TicketUser = Pick<
  SignedInUser,
  'id' | 'services' | 'fullName' | 'email' | 'organizations' | 'withheld' | 'isEmployee' | 'idToken'
>;

type Reader = Pick<TicketUser, 'services' | 'isEmployee' | 'organizations' | 'withheld'>;

export type TicketRefusal =
  | { readonly kind: 'invalid'; readonly errors: FieldErrors }
  | { readonly kind: 'notFound' | 'forbidden' | 'staffOnly' | 'alreadyClosed' | 'notClosed' | 'tooLateToReopen' }
  | { readonly kind: 'newerMessage' | 'conflict' | 'notPossible' };

export function invalid(errors: FieldErrors): Result<never, TicketRefusal> {
  return fail({ kind: 'invalid', errors });
}

export function isServiceStaff(user: Pick<TicketUser, 'services' | 'isEmployee'>): boolean {
  return user.isEmployee && mayUse(user, 'ticketing');
}

export function scopeFor(user: Reader): Scope {
  if (!mayUse(user, 'ticketing')) return [];
  return user.isEmployee ? 'all' : organizationsFor('ticketing', user).map(({ id }) => id);
}

export function maySee(user: Reader, ticket: TicketFacts): boolean {
  const scope = scopeFor(user);
  return scope === 'all' || scope.includes(ticket.organization.id);
}

export type Effect = Pick<TicketEntry, 'newStatus' | 'closureReason'>;

/** What a reply leaves a ticket in, unless the employee chooses otherwise. */
export function statusAfterReply(status: TicketStatus): TicketStatus {
  return status === 'open' ? 'inProgress' : status;
}

export function effectOf(
  command: TicketCommand,
  ticket: Ticket,
  { isEmployee }: Pick<TicketUser, 'isEmployee'>,
  now: Timestamp,
): Result<Effect, TicketRefusal> {
  const isClosed = ticket.status === 'closed';
  switch (command.intent) {
    case 'comment':
      if (isClosed) return fail({ kind: 'alreadyClosed' });
      return ok(ticket.status === 'waitingForCustomer' && !isEmployee ? { newStatus: 'inProgress' } : {});
    case 'close':
      return isClosed ? fail({ kind: 'alreadyClosed' }) : ok({ newStatus: 'closed', closureReason: command.reason });
    case 'reopen':
      if (!isClosed) return fail({ kind: 'notClosed' });
      return reopenableUntil(ticket, now) ? ok({ newStatus: 'open' }) : fail({ kind: 'tooLateToReopen' });
    case 'reply': {
      if (!isEmployee) return fail({ kind: 'staffOnly' });
      // A proposal left as it was is no choice: the customer may have closed the ticket since the form was opened.
      const chosen = command.status === command.proposedStatus ? undefined : command.status;
      const newStatus = chosen ?? statusAfterReply(ticket.status);
      if (newStatus === ticket.status) return isWritten(command) ? ok({}) : invalid({ comment: COMMENT_MISSING });
      return ok({ newStatus });
    }
  }
}
