import { modelKey } from '~/domain/machines/machine';
import type { Language } from '~/domain/shared/language';
import type { Severity, TicketType } from '~/domain/tickets/ticket';
import type { Calendar } from '../calendar';

/** The most pressing first. */
export const PRIORITIES = ['urgent', 'high', 'normal', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const PRIORITY_OF: Readonly<Record<Severity, Priority>> = {
  productionStopped: 'urgent',
  limited: 'normal',
  question: 'low',
};

export const TARGET_NAMES = ['firstReply', 'nextReply', 'solution'] as const;

/** In working hours. */
export interface Targets {
  readonly firstReply: number;
  readonly nextReply: number;
  readonly solution?: number;
}

export type TargetTable = Readonly<Record<Priority, Targets>>;

export interface Team {
  readonly id: string;
  readonly name: string;
  readonly leadId?: string;
  readonly memberIds: readonly string[];
  /** Which tickets go to it. An empty list takes all. */
  readonly countries: readonly string[];
  readonly models: readonly string[];
  readonly types: readonly TicketType[];
  readonly calendar?: Calendar;
}

export interface Contract {
  readonly id: string;
  readonly name: string;
  readonly organizationIds: readonly string[];
  /** Its clocks also run outside the team's hours. */
  readonly isRoundTheClock: boolean;
  readonly targets: TargetTable;
}

export const PLACEHOLDERS = ['contact', 'employee', 'ticket', 'machine', 'serial'] as const;

export interface SavedReply {
  readonly id: string;
  readonly name: string;
  readonly language: Language;
  readonly text: string;
}

/** How the service team has set its desk up. */
export interface StoredRules {
  /** 0 until they are first saved. */
  readonly version: number;
  readonly teams: readonly Team[];
  readonly targets?: TargetTable;
  readonly contracts: readonly Contract[];
  readonly savedReplies: readonly SavedReply[];
  readonly remindAfterDays?: number;
  /** Counted from the reminder. */
  readonly closeAfterDays?: number;
}

export interface DeskRules extends StoredRules {
  /** From the settings. It holds while no targets are set. */
  readonly replyHours: number;
}

export const NO_RULES: StoredRules = { version: 0, teams: [], contracts: [], savedReplies: [] };

export interface Terms {
  readonly targets: Targets;
  readonly calendar?: Calendar;
}

export function byPriority<Value>(valueOf: (priority: Priority) => Value): Record<Priority, Value> {
  return { urgent: valueOf('urgent'), high: valueOf('high'), normal: valueOf('normal'), low: valueOf('low') };
}

export function standardTargets({ targets, replyHours }: DeskRules): TargetTable {
  return targets ?? byPriority(() => ({ firstReply: replyHours, nextReply: replyHours }));
}

/** Whether "a reply within `replyHours`" is still true of every ticket. */
export function promisesReplyHours({ targets, contracts, teams }: DeskRules): boolean {
  return !targets && contracts.length === 0 && teams.every(({ calendar }) => !calendar);
}

/** The team whose conditions all hold. Of several, the one that sets the most, and then the oldest. */
export function teamFor(
  teams: readonly Team[],
  { country, model, type }: { readonly country: string; readonly model: string; readonly type: TicketType },
): Team | undefined {
  const conditionsOf = (team: Team): number =>
    [team.countries, team.models, team.types].filter(({ length }) => length > 0).length;
  const takes = (list: readonly string[], value: string): boolean => list.length === 0 || list.includes(value);
  return teams
    .filter((team) => takes(team.countries, country) && takes(team.types, type))
    .filter((team) => takes(team.models.map(modelKey), modelKey(model)))
    .toSorted((a, b) => conditionsOf(b) - conditionsOf(a))[0];
}

export function contractOf({ contracts }: DeskRules, organizationId: string): Contract | undefined {
  return contracts.find(({ organizationIds }) => organizationIds.includes(organizationId));
}

export function termsFor(rules: DeskRules, organizationId: string, team: Team | undefined, priority: Priority): Terms {
  const contract = contractOf(rules, organizationId);
  return {
    targets: (contract?.targets ?? standardTargets(rules))[priority],
    calendar: contract?.isRoundTheClock ? undefined : team?.calendar,
  };
}

export function filledIn(text: string, values: Readonly<Record<(typeof PLACEHOLDERS)[number], string>>): string {
  const known = new Map<string, string>(Object.entries(values));
  return text.replaceAll(/\{(\w+)\}/g, (written, name: string) => known.get(name) ?? written);
}
