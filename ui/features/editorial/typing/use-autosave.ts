import { useEffect } from 'react';
import { MINUTE, SECOND } from '~/domain/shared/clock';
import type { TypingSession } from './typing-session';

/** Short, because the preview shows what is saved. */
const SAVE_AFTER_MS = 300;
const LOOK_EVERY_MS = 3 * SECOND;

/** Saves soon after typing begins, tries again after a failure, and otherwise looks for other people's changes. */
export function useAutosave<Copy>(session: TypingSession<Copy, unknown, unknown>): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [isAsking, lookedAt, seen] = [false, 0, session.state().copy];

    function saveSoon(): void {
      timer ??= setTimeout(() => {
        timer = undefined;
        void session.save();
      }, SAVE_AFTER_MS);
    }

    async function look(): Promise<void> {
      const { isSaved, clashes } = session.state();
      if (isAsking || (isSaved && document.hidden && Date.now() - lookedAt < MINUTE)) return;
      [isAsking, lookedAt] = [true, Date.now()];
      if (!isSaved && clashes.length === 0) await session.save();
      await session.refresh();
      isAsking = false;
    }

    const unsubscribe = session.subscribe(() => {
      const { copy, isSaved } = session.state();
      if (copy !== seen && !isSaved) saveSoon();
      seen = copy;
    });
    const looking = setInterval(() => void look(), LOOK_EVERY_MS);
    const listening = new AbortController();
    window.addEventListener('online', () => void look(), { signal: listening.signal });
    document.addEventListener('visibilitychange', () => void look(), { signal: listening.signal });
    void look();

    return () => {
      unsubscribe();
      listening.abort();
      clearInterval(looking);
      clearTimeout(timer);
      void session.save();
    };
  }, [session]);
}
