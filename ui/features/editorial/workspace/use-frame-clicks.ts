import { useEffect, useEffectEvent, type RefObject } from 'react';

/** Hears the clicks in a frame of our own origin, also while its page is in view but still loading. */
export function useFrameClicks(
  frame: RefObject<HTMLIFrameElement | null>,
  onClick: (event: MouseEvent) => void,
  { capture = false } = {},
): void {
  const handle = useEffectEvent(onClick);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const listener = (event: MouseEvent): void => handle(event);
    // A frame's first page takes over the window of its blank one. Any later page gets a new window.
    const listen = (): void => frame.current?.contentWindow?.addEventListener('click', listener, { capture, signal });
    listen();
    frame.current?.addEventListener('load', listen, { signal });
    return () => listening.abort();
  }, [frame, capture]);
}
