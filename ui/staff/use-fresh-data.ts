import { useEffect, useEffectEvent } from 'react';
import { SECOND, type Timestamp } from '~/domain/shared/clock';
import { useReload } from '~/ui/kit/use-regular-reload';

const LOOK_EVERY_MS = 2 * SECOND;

/** Loads the screen's data anew from the time when a change is due, for as long as the change is still listed. */
export function useFreshData(dueAt: Timestamp | undefined, everyMs = LOOK_EVERY_MS): void {
  const reload = useReload();
  const onTick = useEffectEvent(() => {
    if (dueAt !== undefined && Date.parse(dueAt) <= Date.now()) reload();
  });
  useEffect(() => {
    const timer = setInterval(() => onTick(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** Texts are edited elsewhere, so an editor who comes back to this window should see them. */
export function useFreshDataOnReturn(): void {
  const onReturn = useEffectEvent(useReload());
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => onReturn(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
/** Due whatever this computer's clock says. */
export const AT_ONCE: Timestamp = new Date(0).toISOString();
