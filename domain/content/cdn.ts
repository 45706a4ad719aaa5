import { SECOND, type Clock } from '~/domain/shared/clock';

/** A cache in front of the site, which keeps responses by their `Cache-Tag`. */
export interface Cdn {
  /** Drops every response that has any of these tags. Rejects if it cannot be sure of that. */
  purge(tags: readonly string[]): Promise<void>;
}

/** The changes that the CDN has not been told of. They are stored, and so outlast a restart and an outage. */
export interface PurgeBacklog {
  /** Nothing if there are none. */
  read(): Promise<{ readonly tags: readonly string[]; readonly revision: number } | undefined>;
  settle(revision: number): Promise<void>;
}

/** A response that was on its way during the first purge, or came from an instance that lagged, goes with the second. */
const SECOND_PURGE_AFTER_MS = 3 * SECOND;
const RETRY_AFTER_MS = 2 * SECOND;

/** Call the result again and again. Each change is purged at once, and once more a little later. */
export function createPurger(cdn: Cdn, backlog: PurgeBacklog, clock: Clock): () => Promise<void> {
  let sent: { readonly revision: number; readonly at: number }[] = [];
  let failure: { readonly error: unknown; readonly retryAt: number } | undefined;

  return async () => {
    const now = clock.now().getTime();
    if (failure && now < failure.retryAt) throw failure.error;
    const waiting = await backlog.read();
    const ripe = sent.findLast(({ at }) => at + SECOND_PURGE_AFTER_MS <= now);
    if (!waiting || (!ripe && waiting.revision === sent.at(-1)?.revision)) return;

    await cdn.purge(waiting.tags).catch((error: unknown) => {
      failure = { error, retryAt: clock.now().getTime() + RETRY_AFTER_MS };
      throw error;
    });
    if (waiting.revision !== sent.at(-1)?.revision) sent.push({ revision: waiting.revision, at: now });
    if (!ripe) return;
    await backlog.settle(ripe.revision);
    sent = sent.filter(({ revision }) => revision > ripe.revision);
  };
}
