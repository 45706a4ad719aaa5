import { useEffect, useEffectEvent } from 'react';
import { useRevalidator } from 'react-router';

/** Loads the screen's data anew, unless that is under way, unseen or bound to fail. */
export function useReload(): () => void {
  const { state, revalidate } = useRevalidator();
  return () => {
    if (state === 'idle' && !document.hidden && navigator.onLine) void revalidate();
  };
}

export function useRegularReload(everyMs: number): void {
  const reload = useEffectEvent(useReload());
  useEffect(() => {
    const timer = setInterval(() => reload(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
