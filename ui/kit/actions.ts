import { useEffect, useEffectEvent } from 'react';

export const OPEN_NEWS_FEED = 'open-news-feed-panel';

const ACTION_EVENT = 'millwright:action';

/** Follows the `action:` link that was clicked, if any. One listener serves them all, as the menus have no handlers. */
export function runClickedAction({ target }: Event): void {
  const name = target instanceof Element ? target.closest('[data-action]')?.getAttribute('data-action') : undefined;
  if (typeof name !== 'string') return;
  // oxlint-disable-next-line no-console -- an editor's typing error must show somewhere
  if (name !== OPEN_NEWS_FEED) return console.warn(`Unknown action link: ${name}`);
  window.dispatchEvent(new CustomEvent(ACTION_EVENT, { detail: name }));
}

export function useAction(name: string, act: () => void): void {
  const onAction = useEffectEvent((event: Event) => {
    if (event instanceof CustomEvent && event.detail === name) act();
  });
  useEffect(() => {
    window.addEventListener(ACTION_EVENT, onAction);
    return () => window.removeEventListener(ACTION_EVENT, onAction);
  }, []);
}
