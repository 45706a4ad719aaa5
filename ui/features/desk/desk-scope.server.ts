import { data } from 'react-router';
import type { Desk } from '~/domain/desk/desk';
import type { TicketRefusal } from '~/domain/tickets/ticket-rules';
import { forbidden } from '~/ui/features/identity/access.server';
import { portalScopeOf, type PortalPage, type PortalScope } from '~/ui/features/identity/portal/portal-scope.server';
import { failureOf } from '~/ui/features/tickets/refusals.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { notFound, type PageArguments } from '~/ui/http/refusals.server';
import type { Answer, Reply } from '~/ui/kit/reply';

export interface DeskScope extends PortalScope {
  readonly desk: Desk;
}

export interface DeskPage extends PortalPage {
  readonly heldMails: number;
}

/** Lets only the service staff go on, and only where there is a desk. */
export async function deskScopeOf(args: PageArguments): Promise<DeskScope> {
  const scope = await portalScopeOf(args, 'ticketing');
  const { desk } = scope.services;
  if (!desk) throw await notFound(args);
  if (!scope.user.isEmployee) throw forbidden(args);
  return { ...scope, desk };
}

/** For a page that employees share with customers. */
export async function worksAtDesk(args: PageArguments): Promise<boolean> {
  const { services, user } = await portalScopeOf(args, 'ticketing');
  return services.desk !== undefined && user.isEmployee;
}

export async function deskPage({ desk, user, page }: DeskScope, title: string): Promise<DeskPage> {
  return { ...page(title), heldMails: (await desk.heldMail.list(user, 1))?.total ?? 0 };
}

export function refusedInDialog({ t }: DeskScope, refusal: TicketRefusal): Answer {
  const { errors, message = 'form.invalid' } = failureOf(refusal);
  return data<Reply>(errors ? { errors } : { problem: { title: t(message) } }, refusedWith(refusal.kind));
}
