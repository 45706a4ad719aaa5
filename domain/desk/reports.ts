import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import type { AddressBook } from '~/domain/directory/address-book';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { dayOf } from '~/domain/shared/conventions';
import { fail, ok, type Result } from '~/domain/shared/result';
import { isServiceStaff, type TicketUser } from '~/domain/tickets/ticket-rules';
import type { CaseFilter, CaseStore, Days, RuleStore, Sums } from './desk-stores';
import { caseFilterForm, caseFilterOf, dayFilter } from './queue';
import { NONE, REPORT_GROUPINGS } from './views';

const reportForm = caseFilterForm.extend({
  from: dayFilter,
  to: dayFilter,
  by: z.enum(REPORT_GROUPINGS).catch('period'),
});

/** A mean is absent where nothing was counted. Hours are working hours. */
export interface Figures extends Pick<Sums, 'opened' | 'solved' | 'missed' | 'rated'> {
  readonly replyHours?: number;
  readonly solutionHours?: number;
  /** Of those solved, in per cent. */
  readonly met?: number;
  readonly rating?: number;
}

export interface ReportRow {
  /** Empty for a period, and for the tickets without a team or a listed machine. */
  readonly name: string;
  /** What finds its tickets in the queue. */
  readonly filter: Days & CaseFilter;
  readonly figures: Figures;
}

export interface Report {
  readonly filter: Days & z.output<typeof reportForm>;
  readonly total: ReportRow;
  readonly periods: readonly ReportRow[];
  readonly rows: readonly ReportRow[];
}

export type MakeReport = (user: TicketUser, filter: object) => Promise<Result<Report, 'staffOnly' | 'invalid'>>;

interface Ports {
  readonly caseStore: Pick<CaseStore, 'sums'>;
  readonly ruleStore: RuleStore;
  readonly addressBook: Pick<AddressBook, 'organizations'>;
  readonly clock: Clock;
}

const USUAL_DAYS = 30;
const MOST_DAYS = { daily: 31, weekly: 190, atAll: 3660 };

function figuresOf(all: readonly Sums[]): Figures {
  const sum = (name: keyof Sums): number => all.reduce((total, one) => total + one[name], 0);
  const mean = (total: number, count: number): number | undefined => (count === 0 ? undefined : total / count);
  return {
    opened: sum('opened'),
    solved: sum('solved'),
    missed: sum('missed'),
    rated: sum('rated'),
    replyHours: mean(sum('replySeconds') / 3600, sum('replied')),
    solutionHours: mean(sum('solutionSeconds') / 3600, sum('solved')),
    met: mean(sum('met') * 100, sum('solved')),
    rating: mean(sum('points'), sum('rated')),
  };
}

/** Days, weeks from Monday or months, whichever gives a chart that can be read. */
function periodsOf({ from, to }: Days, length: number): Days[] {
  const periods: Days[] = [];
  for (let start = Temporal.PlainDate.from(from); start.toString() <= to;) {
    const left =
      length <= MOST_DAYS.daily ? 0 : length <= MOST_DAYS.weekly ? 7 - start.dayOfWeek : start.daysInMonth - start.day;
    const end = start.add({ days: left });
    periods.push({ from: start.toString(), to: end.toString() < to ? end.toString() : to });
    if (end.toString() >= to) break;
    start = end.add({ days: 1 });
  }
  return periods;
}

export function createMakeReport({ caseStore, ruleStore, addressBook, clock }: Ports, timeZone: string): MakeReport {
  async function namesOf(by: 'team' | 'organization' | 'model', keys: string[]): Promise<Map<string, string>> {
    if (by === 'model') return new Map(keys.map((key) => [key, key]));
    const named = by === 'team' ? (await ruleStore.current()).teams : await addressBook.organizations(keys);
    return new Map(named.map(({ id, name }) => [id, name]));
  }

  return async (user, input) => {
    if (!isServiceStaff(user)) return fail('staffOnly');
    const { by, from: givenFrom, to = dayOf(timestamp(clock), timeZone), ...narrowing } = reportForm.parse(input);
    const from =
      givenFrom ??
      Temporal.PlainDate.from(to)
        .subtract({ days: USUAL_DAYS - 1 })
        .toString();
    const length = Temporal.PlainDate.from(from).until(to).days + 1;
    if (length < 1 || length > MOST_DAYS.atAll) return fail('invalid');

    const days = { from, to };
    const daily = [...(await caseStore.sums(days, 'day', caseFilterOf(narrowing)))];
    const rowFor = (period: Days): ReportRow => ({
      name: '',
      filter: { ...narrowing, ...period },
      figures: figuresOf(daily.filter(([day]) => day >= period.from && day <= period.to).map(([, sums]) => sums)),
    });
    const periods = periodsOf(days, length).map(rowFor);
    const report = { filter: { ...narrowing, ...days, by }, total: rowFor(days), periods };
    if (by === 'period') return ok({ ...report, rows: periods });

    const groups = await caseStore.sums(days, by, caseFilterOf(narrowing));
    const names = await namesOf(by, [...groups.keys()]);
    const rows = [...groups].map(([key, sums]) => ({
      name: names.get(key) ?? '',
      filter: { ...narrowing, ...days, [by]: key || NONE },
      figures: figuresOf([sums]),
    }));
    return ok({ ...report, rows: rows.toSorted((a, b) => b.figures.opened - a.figures.opened) });
  };
}
