import { z } from 'zod';
import { timestamp, type Clock, type Timestamp } from '~/domain/shared/clock';
import type { Paged } from '~/domain/shared/paging';
import { fail, ok, type Result } from '~/domain/shared/result';
import { choicesOf, summaryOf, type Participant, type TicketSummary } from '~/domain/tickets/ticket';
import { numberIn, statusesFor, ticketFilterForm } from '~/domain/tickets/ticket-queries';
import { isServiceStaff, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { Case, CaseFile } from './case';
import type { CaseKeeper } from './case-keeper';
import { nextDeadline } from './clocks';
import { FIGURES, type CaseStore, type RuleStore, type Viewer } from './desk-stores';
import { PRIORITIES } from './rules/rules';
import { dueOf, NONE, VIEWS, type Due, type View } from './views';

const TICKETS_PER_PAGE = 25;

const key = z.string().min(1).max(200).optional().catch(undefined);
export const dayFilter = z.iso.date().optional().catch(undefined);

/** A filter that is spelled wrongly is left out. */
export const caseFilterForm = z.object({
  team: key,
  organization: key,
  model: key,
  priority: z.enum(PRIORITIES).optional().catch(undefined),
});

const queueFilterForm = z.object({
  ...ticketFilterForm.shape,
  ...caseFilterForm.shape,
  view: z.enum(VIEWS).optional().catch(undefined),
  figure: z.enum(FIGURES).optional().catch(undefined),
  from: dayFilter,
  to: dayFilter,
});

export type QueueFilter = z.output<typeof queueFilterForm>;

export interface QueueRow extends TicketSummary, Pick<Case, 'priority' | 'assignee' | 'rating'> {
  readonly team?: string;
  readonly hasNewAnswer: boolean;
  readonly due?: Due;
}

export interface QueueList {
  /** As it was understood. */
  readonly filter: QueueFilter & { readonly view: View };
  readonly tickets: Paged<QueueRow>;
  readonly counts: Awaited<ReturnType<CaseStore['counts']>>;
  readonly teams: readonly Participant[];
}

export interface Queue {
  list(user: TicketUser, filter: object): Promise<Result<QueueList, 'staffOnly'>>;
  /** How many tickets wait for a reply from the service staff. */
  countOwed(user: TicketUser): Promise<number>;
}

interface Ports {
  readonly caseStore: CaseStore;
  readonly ruleStore: RuleStore;
  readonly caseKeeper: Pick<CaseKeeper, 'fileOf'>;
  readonly clock: Clock;
}

export function caseFilterOf({
  team,
  organization,
  model,
  priority,
}: z.output<typeof caseFilterForm>): z.output<typeof caseFilterForm> {
  return { organization, priority, team: team === NONE ? '' : team, model: model === NONE ? '' : model };
}

/** A search looks at closed tickets too, unless it is made within a view. A number finds its ticket from any view. */
function viewMeant({ view, text, status, figure }: QueueFilter): View {
  if (numberIn(text) || figure || status === 'all' || status === 'closed') return 'all';
  return view ?? (text === '' || status ? 'unresolved' : 'all');
}

function rowOf({ ticket, kept }: CaseFile, teams: readonly Participant[], now: Timestamp): QueueRow {
  const { priority, assignee, rating, teamId, clocks } = kept;
  const deadline = nextDeadline(clocks);
  const team = teams.find(({ id }) => id === teamId)?.name;
  return {
    ...summaryOf(ticket),
    priority,
    assignee,
    rating,
    team,
    hasNewAnswer: clocks.hasNewAnswer,
    due: deadline && dueOf(deadline, now),
  };
}

export function createQueue({ caseStore, ruleStore, caseKeeper, clock }: Ports): Queue {
  const viewerOf = ({ id }: TicketUser): Viewer => ({ personId: id, now: timestamp(clock) });

  /** Other tickets may mention the number, or have it in a serial number. */
  async function withNumberedFirst(
    { text, figure }: QueueFilter,
    found: Paged<CaseFile>,
  ): Promise<readonly CaseFile[]> {
    const number = figure ? undefined : numberIn(text);
    const numbered = number && found.total > 1 ? await caseKeeper.fileOf(number) : undefined;
    const others = found.items.filter(({ ticket }) => ticket.id !== numbered?.ticket.id);
    return numbered && found.page === 1 ? [numbered, ...others] : others;
  }

  return {
    async list(user, input) {
      if (!isServiceStaff(user)) return fail('staffOnly');
      const given = queueFilterForm.parse(input);
      const filter = { ...given, view: viewMeant(given) };
      const { view, text, status = 'all', machine, mine, figure, from, to, page } = filter;
      const viewer = viewerOf(user);
      const statuses = status === 'unresolved' && numberIn(text) ? undefined : statusesFor(status);
      const found = await caseStore.search(viewer, {
        ...caseFilterOf(filter),
        view: view === 'all' ? undefined : view,
        figure: figure && from && to ? { name: figure, from, to } : undefined,
        ticket: { ...choicesOf(filter), text, statuses, machineCode: machine, personId: mine ? user.id : undefined },
        page,
        pageSize: TICKETS_PER_PAGE,
      });
      const { teams } = await ruleStore.current();
      const items = (await withNumberedFirst(filter, found)).map((file) => rowOf(file, teams, viewer.now));
      return ok({
        filter,
        tickets: { ...found, items },
        counts: await caseStore.counts(viewer, caseFilterOf(filter)),
        teams: teams.map(({ id, name }) => ({ id, name })),
      });
    },
    countOwed: async (user) => (isServiceStaff(user) ? (await caseStore.counts(viewerOf(user), {})).replyOwed : 0),
  };
}
