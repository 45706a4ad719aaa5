import type { ZodType } from 'zod';
import type { AuditTrail } from '~/domain/access/audit-trail';
import type { SignedInUser } from '~/domain/access/visitor';
import type { AddressBook } from '~/domain/directory/address-book';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { fieldErrorsOf } from '~/domain/shared/field-errors';
import type { Ids } from '~/domain/shared/ids';
import { fail, ok, type Result } from '~/domain/shared/result';
import { textKey } from '~/domain/shared/texts';
import type { Transactions } from '~/domain/shared/transactions';
import { invalid, isServiceStaff, type TicketRefusal, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { CaseKeeper } from '../case-keeper';
import type { RuleStore } from '../desk-stores';
import { contractForm, savedReplyForm, targetsForm, teamForm, waitingForm } from './rule-forms';
import { byPriority, type DeskRules, type StoredRules } from './rules';

export const RULE_PARTS = ['teams', 'targets', 'contracts', 'savedReplies', 'waiting'] as const;
export type RulePart = (typeof RULE_PARTS)[number];

export type RuleWriter = TicketUser & Pick<SignedInUser, 'isDelegatedAdminInternal'>;

export interface RuleChange {
  readonly part: RulePart;
  /** The version of the rules that the writer saw. */
  readonly seen: number;
  /** Of a team, a contract or a saved reply that exists. */
  readonly id?: string;
  /** Without it, the part is removed. */
  readonly form?: object;
}

export interface RuleBook {
  change(user: RuleWriter, change: RuleChange): Promise<Result<void, TicketRefusal>>;
}

interface Ports {
  readonly ruleStore: RuleStore;
  readonly caseKeeper: Pick<CaseKeeper, 'catchUp'>;
  readonly addressBook: Pick<AddressBook, 'organizationNamed'>;
  readonly auditTrail: Pick<AuditTrail, 'add'>;
  readonly transactions: Transactions;
  readonly ids: Ids;
  readonly clock: Clock;
}

type Patch = Result<Partial<StoredRules>, TicketRefusal>;

/** Saved replies are the whole team's. The rest is a promise to customers, and an administrator's. */
export function mayChange(user: RuleWriter, part: RulePart): boolean {
  return isServiceStaff(user) && (part === 'savedReplies' || user.isDelegatedAdminInternal);
}

function put<Item extends { readonly id: string }>(items: readonly Item[], item: Item): Item[] {
  return items.some(({ id }) => id === item.id)
    ? items.map((one) => (one.id === item.id ? item : one))
    : [...items, item];
}

function removing(rules: DeskRules, part: RulePart, removedId: string): Patch {
  if (part === 'targets') return ok({ targets: undefined });
  if (part === 'waiting') return ok({ remindAfterDays: undefined, closeAfterDays: undefined });
  return ok({ [part]: rules[part].filter(({ id }) => id !== removedId) });
}

export function createRuleBook(ports: Ports): RuleBook {
  const { ruleStore, caseKeeper, addressBook, auditTrail, transactions, ids, clock } = ports;

  function saving(rules: DeskRules, part: RulePart, id: string, form: object): Patch | Promise<Patch> {
    function read<Value>(
      schema: ZodType<Value>,
      patchOf: (value: Value) => Patch | Promise<Patch>,
    ): Patch | Promise<Patch> {
      const parsed = schema.safeParse(form);
      return parsed.success ? patchOf(parsed.data) : invalid(fieldErrorsOf(parsed.error));
    }
    switch (part) {
      case 'targets':
        return read(targetsForm, (targets) => ok({ targets }));
      case 'waiting':
        return read(waitingForm, ({ remindAfterDays, closeAfterDays }) => ok({ remindAfterDays, closeAfterDays }));
      case 'teams':
        return read(teamForm, (team) => ok({ teams: put(rules.teams, { ...team, id }) }));
      case 'savedReplies':
        return read(savedReplyForm, (reply) => ok({ savedReplies: put(rules.savedReplies, { ...reply, id }) }));
      case 'contracts':
        return read(contractForm, async ({ name, organizations, isRoundTheClock, ...given }) => {
          const found = await Promise.all(organizations.map((one) => addressBook.organizationNamed(one)));
          const organizationIds = found.flatMap((organization) => organization?.id ?? []);
          if (organizationIds.length < found.length)
            return invalid({ organizations: textKey('staff.desk.errors.unknownCustomer') });
          const bound = rules.contracts.flatMap((other) => (other.id === id ? [] : other.organizationIds));
          if (organizationIds.some((one) => bound.includes(one)))
            return invalid({ organizations: textKey('staff.desk.errors.twoContracts') });
          const targets = byPriority((priority) => given[priority]);
          return ok({ contracts: put(rules.contracts, { id, name, organizationIds, isRoundTheClock, targets }) });
        });
    }
  }

  return {
    async change(user, { part, seen, id = ids.next(), form }) {
      if (!mayChange(user, part)) return fail({ kind: 'forbidden' });
      const rules = await ruleStore.current();
      const patch = form ? await saving(rules, part, id, form) : removing(rules, part, id);
      if (!patch.ok) return patch;

      const isSaved = await transactions.atomically(async () => {
        if (rules.version !== seen || !(await ruleStore.save({ ...rules, ...patch.value }))) return false;
        const action = form ? 'change desk rules' : 'remove desk rules';
        await auditTrail.add([{ action, subject: part, actor: user.fullName, at: timestamp(clock) }]);
        return true;
      });
      if (!isSaved) return fail({ kind: 'conflict' });
      await caseKeeper.catchUp();
      return ok();
    },
  };
}
