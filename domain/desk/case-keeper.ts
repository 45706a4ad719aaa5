import type { Directory } from '~/domain/directory/directory-port';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { loneTimeZoneOf } from '~/domain/shared/local-time';
import type { Signer } from '~/domain/shared/signer';
import type { Transactions } from '~/domain/shared/transactions';
import type { Audience, TicketFollower } from '~/domain/tickets/ticket-follower';
import { alarmsOf, isAboutTarget, newCase, upToDate, type Case, type CaseFile } from './case';
import type { CaseStore, RuleStore } from './desk-stores';
import type { ReplyRoutes } from './mail/reply-routes';
import { isRatable, ratingToken } from './rating-token';
import { promisesReplyHours, type DeskRules } from './rules/rules';

export interface RuledFile extends CaseFile {
  readonly rules: DeskRules;
}

/** Keeps each ticket's case in step with the ticket and the rules. It checks no permission. */
export interface CaseKeeper extends TicketFollower {
  /** Never within a transaction: a ticket that has no case yet makes it ask the directory. */
  fileOf(ticketId: string): Promise<RuledFile | undefined>;
  /** For a ticket whose file has been read. What `change` posts commits with it. */
  update(ticketId: string, change: (file: RuledFile) => Case | Promise<Case>): Promise<void>;
  /** For tickets from before the desk, and after a change of the rules. */
  catchUp(): Promise<void>;
  audienceOf(file: RuledFile): Audience;
}

interface Ports {
  readonly caseStore: CaseStore;
  readonly ruleStore: RuleStore;
  readonly directory: Directory;
  readonly replyRoutes: ReplyRoutes | undefined;
  readonly signer: Signer;
  readonly transactions: Transactions;
  readonly clock: Clock;
}

const TICKETS_PER_TRANSACTION = 100;

export function timeZoneOfContact({ contactTimeZone, country }: Case): string | undefined {
  return contactTimeZone ?? loneTimeZoneOf(country);
}

/** Whoever has it, or else its team. Empty stands for all of the service staff. */
export function staffOf({ kept, rules }: RuledFile): string[] {
  const team = rules.teams.find(({ id }) => id === kept.teamId);
  return kept.assignee ? [kept.assignee.id] : [...(team?.memberIds ?? []), ...(team?.leadId ? [team.leadId] : [])];
}

export function createCaseKeeper({
  caseStore,
  ruleStore,
  directory,
  replyRoutes,
  signer,
  transactions,
  clock,
}: Ports): CaseKeeper {
  async function countriesOf(organizationIds: readonly string[]): Promise<Map<string, string>> {
    const organizations = await directory.organizations.byIds([...new Set(organizationIds)]);
    return new Map(organizations.map(({ id, country }) => [id, country]));
  }

  async function store(file: RuledFile): Promise<RuledFile> {
    const saved = { ...file, kept: upToDate(file, file.rules) };
    await caseStore.save(saved, file.rules);
    return saved;
  }

  /** An upgrade or a new target must not mail the team about every ticket that it makes late. */
  async function refreshQuietly(ticketId: string, country: string, rules: DeskRules): Promise<void> {
    const found = await caseStore.load(ticketId);
    if (!found) return;
    const { ticket } = found;
    const kept = upToDate({ ticket, kept: found.kept ?? newCase(ticket, country) }, rules);
    const now = timestamp(clock);
    const past = alarmsOf({ ticket, kept }, rules).filter((alarm) => isAboutTarget(alarm) && alarm.at <= now);
    await caseStore.save({ ticket, kept: { ...kept, rung: [...kept.rung, ...past] } }, rules);
  }

  async function refreshAll(
    tickets: readonly { id: string; organizationId: string }[],
    rules: DeskRules,
  ): Promise<void> {
    const countries = await countriesOf(tickets.map(({ organizationId }) => organizationId));
    await transactions.atomically(async () => {
      for (const { id, organizationId } of tickets)
        await refreshQuietly(id, countries.get(organizationId) ?? '', rules);
    });
  }

  function audienceOf(file: RuledFile): Audience {
    const { ticket, kept, rules } = file;
    return {
      followerIds: kept.followerIds,
      staffIds: staffOf(file),
      isAssigned: kept.assignee !== undefined,
      dueAt: promisesReplyHours(rules) ? undefined : kept.clocks.reply?.dueAt,
      timeZone: timeZoneOfContact(kept),
      ratingTokenFor: (personId) =>
        isRatable(file) && kept.rating === undefined ? ratingToken(signer, ticket.id, personId) : undefined,
      routeFor: (personId) => replyRoutes?.routeFor(ticket.id, personId),
    };
  }

  return {
    audienceOf,
    async prepare(organizationId) {
      const country = (await countriesOf([organizationId])).get(organizationId) ?? '';
      return async (ticket, hints) => {
        const known = (await caseStore.load(ticket.id))?.kept ?? newCase(ticket, country);
        return audienceOf(await store({ ticket, kept: { ...known, ...hints }, rules: await ruleStore.current() }));
      };
    },
    async fileOf(ticketId) {
      const [found, rules] = [await caseStore.load(ticketId), await ruleStore.current()];
      if (!found) return undefined;
      if (found.kept) return { ticket: found.ticket, kept: found.kept, rules };
      await refreshAll([{ id: ticketId, organizationId: found.ticket.organization.id }], rules);
      const made = await caseStore.load(ticketId);
      return made?.kept && { ticket: made.ticket, kept: made.kept, rules };
    },
    update: (ticketId, change) =>
      transactions.atomically(async () => {
        const found = await caseStore.load(ticketId);
        if (!found?.kept) throw new Error(`Ticket ${ticketId} has no case`);
        const file = { ticket: found.ticket, kept: found.kept, rules: await ruleStore.current() };
        await store({ ...file, kept: await change(file) });
      }),
    async catchUp() {
      const rules = await ruleStore.current();
      const behind = await caseStore.behind(rules);
      while (behind.length > 0) await refreshAll(behind.splice(0, TICKETS_PER_TRANSACTION), rules);
    },
  };
}
