import { z } from 'zod';
import { storedAs, storedLanguage } from '~/domain/shared/stored';
import { storedMessage, storedParticipant } from '~/domain/tickets/stored';
import { TICKET_TYPES } from '~/domain/tickets/ticket';
import type { Calendar } from './calendar';
import { ALARM_KINDS, CASE_FIELDS, type Alarm, type Case, type CaseChange } from './case';
import type { Clocks, Deadline, MergedQuestion } from './clocks';
import { HOLD_REASONS, type ArrivedMail } from './mail/incoming-mail';
import { PRIORITIES, type Contract, type SavedReply, type StoredRules, type Targets, type Team } from './rules/rules';

const text = z.string();
const texts = z.array(text);
const number = z.number();

const deadline = storedAs<Deadline>({ warnAt: text, dueAt: text }).optional();

export const storedCase = storedAs<Case>({
  priority: z.enum(PRIORITIES),
  teamId: text.optional(),
  assignee: storedParticipant.optional(),
  notes: z.array(storedMessage),
  changes: z.array(
    storedAs<CaseChange>({ at: text, author: storedParticipant, field: z.enum(CASE_FIELDS), value: text }),
  ),
  followerIds: texts,
  mergedInto: text.optional(),
  mergedIds: texts,
  mergedQuestions: z.array(storedAs<MergedQuestion>({ at: text, position: number })).optional(),
  rating: number.optional(),
  country: text,
  contactTimeZone: text.optional(),
  entryCount: number,
  clocks: storedAs<Clocks>({
    reply: deadline,
    solution: deadline,
    hasNewAnswer: z.boolean(),
    firstReplyMs: number.optional(),
    solutionMs: number.optional(),
    solvedAt: text.optional(),
    isMissed: z.boolean(),
  }),
  rung: z.array(storedAs<Alarm>({ kind: z.enum(ALARM_KINDS), at: text })),
  remindedAt: text.optional(),
});

const targets = z.record(
  z.enum(PRIORITIES),
  storedAs<Targets>({ firstReply: number, nextReply: number, solution: number.optional() }),
);

export const storedRules = storedAs<StoredRules>({
  version: number,
  teams: z.array(
    storedAs<Team>({
      id: text,
      name: text,
      leadId: text.optional(),
      memberIds: texts,
      countries: texts,
      models: texts,
      types: z.array(z.enum(TICKET_TYPES)),
      calendar: storedAs<Calendar>({
        timeZone: text,
        week: z.array(z.array(z.tuple([number, number]))),
        holidays: texts,
      }).optional(),
    }),
  ),
  targets: targets.optional(),
  contracts: z.array(
    storedAs<Contract>({ id: text, name: text, organizationIds: texts, isRoundTheClock: z.boolean(), targets }),
  ),
  savedReplies: z.array(storedAs<SavedReply>({ id: text, name: text, language: storedLanguage, text })),
  remindAfterDays: number.optional(),
  closeAfterDays: number.optional(),
});

export const storedArrival = storedAs<ArrivedMail>({
  key: text,
  at: text,
  from: text,
  subject: text,
  text,
  fileNames: texts,
  ticketId: text.optional(),
  heldFor: z.enum(HOLD_REASONS).optional(),
});
