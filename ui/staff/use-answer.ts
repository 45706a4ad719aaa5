import { useEffect, useEffectEvent, useState } from 'react';

/** Asks whenever `question` changes, and keeps the last answer meanwhile. An answer that is overtaken is dropped. */
export function useAnswer<Answer>(question: string, ask: () => Promise<Answer>, delayMs = 0): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => void askNow().then((next) => isWanted && setAnswer(next)), delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, delayMs]);
  return answer;
}

export const TYPING_PAUSE_MS = 150;
