import { may, type Actor } from '~/domain/access/actor';
import { DAY, timestamp, type Clock } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';
import type { RateLimit, RateLimits } from '~/domain/shared/rate-limits';
import { fail, ok, type Result } from '~/domain/shared/result';
import { tidyLine } from '~/domain/shared/typed-text';

export interface MissedSearch {
  readonly words: string;
  readonly language: Language;
  readonly times: number;
}

export interface MissedSearchStore {
  add(day: string, missed: MissedSearch): Promise<void>;
  /** The most frequent first. */
  since(day: string, limit: number): Promise<MissedSearch[]>;
  removeBefore(day: string): Promise<void>;
}

/** What visitors looked for in vain: the words, the language and the day, and nothing of who asked. */
export interface MissedSearches {
  /** Only in memory, so that no visitor waits for a write. */
  count(query: string, language: Language): void;
  save(): Promise<void>;
  mostFrequent(actor: Actor): Promise<Result<MissedSearch[], 'forbidden'>>;
  forgetOld(): Promise<void>;
}

export const MISSED_SEARCH_DAYS = 30;

const MOST_SHOWN = 20;
const MOST_UNSAVED = 200;
/** So that a program that searches for nonsense cannot fill the database. */
const DAILY_WRITES: RateLimit = { name: 'missed-searches', attempts: 2000, windowMs: DAY };
/** An email address, or as many digits as a telephone number has. */
const PERSONAL = /@|(?:\p{Nd}[\s()./-]*){7}/u;

export function createMissedSearches(
  store: MissedSearchStore,
  { rateLimits, clock }: { readonly rateLimits: RateLimits; readonly clock: Clock },
): MissedSearches {
  const unsaved = new Map<string, MissedSearch>();
  const dayBefore = (days: number): string => timestamp(clock, -days * DAY).slice(0, 10);

  async function save(): Promise<void> {
    const due = [...unsaved.values()];
    unsaved.clear();
    for (const missed of due) if (await rateLimits.take(DAILY_WRITES, 'all')) await store.add(dayBefore(0), missed);
  }

  return {
    save,

    count(query, language) {
      const words = tidyLine(query.normalize('NFKC')).toLowerCase();
      const known = unsaved.get(`${language} ${words}`);
      if (words === '' || PERSONAL.test(words) || (!known && unsaved.size >= MOST_UNSAVED)) return;
      unsaved.set(`${language} ${words}`, { words, language, times: (known?.times ?? 0) + 1 });
    },

    async mostFrequent(actor) {
      if (!may(actor, 'edit-content') && !may(actor, 'manage-products')) return fail('forbidden');
      await save();
      return ok(await store.since(dayBefore(MISSED_SEARCH_DAYS), MOST_SHOWN));
    },

    forgetOld: () => store.removeBefore(dayBefore(MISSED_SEARCH_DAYS)),
  };
}
