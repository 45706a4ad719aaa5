import { useEffect, useRef } from 'react';
import { MINUTE } from '~/domain/shared/clock';
import { loadJson } from '../kit/load-json';
import { claimReload, reloadOnce } from './script/new-build';

const POLL_MS = 5 * MINUTE;

/** Reloads when a chunk fails to load. The returned function tells whether the next navigation should load a newer build. */
export function useNewBuild(buildId: string): () => boolean {
  const isOutdated = useRef(false);

  useEffect(() => {
    async function poll(): Promise<void> {
      if (document.hidden) return;
      const latest = await loadJson<{ id?: string }>(`/_build/latest.json?${Date.now()}`);
      if (latest?.id) isOutdated.current = latest.id !== buildId;
    }
    const timer = setInterval(() => void poll(), POLL_MS);
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => void poll(), { signal: listening.signal });
    window.addEventListener('vite:preloadError', reloadOnce, {
      signal: listening.signal,
    });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [buildId]);

  return () => isOutdated.current && claimReload();
}
