import { SECOND } from '~/domain/shared/clock';

const RELOAD_GUARD_MS = 10 * SECOND;
const LAST_RELOAD_KEY = 'millwright-last-reload';

/** Allows one reload in ten seconds, so that a broken deployment cannot trap the browser in a loop. */
export function claimReload(): boolean {
  try {
    if (Date.now() - Number(sessionStorage.getItem(LAST_RELOAD_KEY)) < RELOAD_GUARD_MS) return false;
    sessionStorage.setItem(LAST_RELOAD_KEY, String(Date.now()));
    return true;
  } catch {
    return false;
  }
}

/** For a chunk that failed to load: a newer build has most likely replaced it. */
export function reloadOnce(): void {
  if (navigator.onLine && claimReload()) location.reload();
}
