import { z } from 'zod';
import type { CaseOutcome, CaseWork } from '~/domain/desk/case-work';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { keysOfComplaint } from '~/domain/shared/field-errors';
import { fail, ok, type Result } from '~/domain/shared/result';
import { placesOf } from '~/domain/tickets/places';
import type { TicketRefusal, TicketUser } from '~/domain/tickets/ticket-rules';
import { portalScopeOf, type PortalScope } from '~/ui/features/identity/portal/portal-scope.server';
import { readJson } from '~/ui/http/form-data.server';
import { refusedWith, type RefusalCode } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { failureOf } from './refusals.server';
import { APOLOGY } from './sending';

const variablesSchema = z.looseObject({ id: z.union([z.string(), z.number().transform(String)]).default('') });

type Variables = z.output<typeof variablesSchema>;
type Operation = (scope: PortalScope, variables: Variables) => Promise<Result<object, TicketRefusal>>;

const command =
  (intent: string): Operation =>
  ({ services, user }, { id, ...fields }) =>
    services.ticketDesk.act(user, id, { ...fields, intent });

const atDesk =
  (work: (work: CaseWork, user: TicketUser, variables: Variables) => Promise<CaseOutcome>): Operation =>
  async ({ services: { desk }, user }, variables) => {
    if (!desk) return fail({ kind: user.isEmployee ? 'notPossible' : 'staffOnly' });
    const outcome = await work(desk.work, user, variables);
    if (!outcome.ok) return outcome;
    const { assignee, priority, notes } = outcome.value;
    return ok({ id: variables.id, assignee, priority, notes });
  };

const OPERATIONS = new Map<string, Operation>(
  Object.entries<Operation>({
    tickets: async ({ services, user }, filter) => ok((await services.ticketQueries.list(user, filter)).tickets),
    async ticket({ services, user }, { id }) {
      const ticket = await services.ticketQueries.byId(user, id);
      return ticket ? ok(ticket) : fail({ kind: 'notFound' });
    },
    async ticketChoices({ services, user }) {
      const machines = await services.inventory.first(user, '', Number.MAX_SAFE_INTEGER);
      return ok({ machines, locations: placesOf(user.organizations, machines) });
    },
    createTicket: ({ services, user }, form) => services.ticketDesk.open(user, form),
    addComment: command('comment'),
    closeTicket: command('close'),
    reopenTicket: command('reopen'),
    replyToTicket: command('reply'),
    addNote: atDesk((work, user, { id, ...form }) => work.addNote(user, id, form)),
    // A missing assignee is refused, where the desk would leave the ticket as it is.
    assignTicket: atDesk((work, user, { id, assignee = null }) => work.change(user, id, { assignee })),
  }),
);

const requestSchema = z.strictObject({ operationName: z.string(), variables: variablesSchema.prefault({}) });

function refusal(kind: RefusalCode, ...errors: { code: string; message: string; field?: string }[]): Response {
  return Response.json({ errors }, refusedWith(kind));
}

/** Runs a known operation for the signed-in user. It takes no query, so no one reaches the service behind it. */
export async function answerTicketsProxy(args: PageArguments): Promise<Response> {
  const scope = await portalScopeOf(args, 'ticketing');
  const { data: body } = requestSchema.safeParse(await readJson(args.request));
  const operation = body && OPERATIONS.get(body.operationName);
  if (!operation) {
    const message = `Send only operationName and variables. The operations are: ${[...OPERATIONS.keys()].join(', ')}.`;
    return refusal('faulty', { code: 'unknownOperation', message });
  }

  try {
    const outcome = await operation(scope, body.variables);
    if (outcome.ok) return Response.json({ data: { [body.operationName]: outcome.value } });
    const code = outcome.error.kind;
    const { errors = {}, message } = failureOf(outcome.error);
    const fields = Object.entries(errors).map(([field, key]) => ({
      code,
      field,
      message: scope.t(keysOfComplaint(key)),
    }));
    return refusal(code, ...(message ? [{ code, message: scope.t(message) }] : fields));
  } catch (error) {
    if (!(error instanceof ServiceUnavailable)) throw error;
    scope.services.logger.error('The tickets proxy got no answer', { error });
    return refusal('unavailable', { code: 'unavailable', message: scope.t(APOLOGY) });
  }
}
