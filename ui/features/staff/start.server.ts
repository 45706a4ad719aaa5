import type { MissedSearch } from '~/domain/search/missed-searches';
import { ServiceUnavailable } from '~/domain/shared/faults';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';
import type { Waiting, WaitingSource } from '~/ui/staff/waiting';

export interface StartPage {
  readonly waiting: readonly Waiting[];
  /** A source did not answer, so something else may wait too. */
  readonly isIncomplete: boolean;
  /** Absent for those who could do nothing about them. */
  readonly missed?: readonly MissedSearch[];
}

export async function loadStart({ context }: RequestArguments, sources: readonly WaitingSource[]): Promise<StartPage> {
  const scope = scopeOf(context);
  const answers = await Promise.all(
    sources.map((source) =>
      source(scope).catch((fault: unknown) => {
        if (fault instanceof ServiceUnavailable) return undefined;
        throw fault;
      }),
    ),
  );
  const missed = await scope.services.missedSearches.mostFrequent(scope.actor);
  return {
    waiting: answers.flatMap((lines) => lines ?? []).filter(({ count }) => count > 0),
    isIncomplete: answers.includes(undefined),
    missed: missed.ok ? missed.value : undefined,
  };
}
