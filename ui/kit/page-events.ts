const listeners = new Set<() => void>();

/** Runs whenever a page is on show: at the start, after a navigation within the document, and out of the back-forward cache. */
export function whenPageShows(listener: () => void): void {
  listeners.add(listener);
}

export function announcePage(): void {
  for (const listener of listeners) listener();
  document.documentElement.setAttribute('data-hydrated', '');
}

/**
 * Handles an event within any element that fits the selector, present or to come.
 * On the window, so that React's own handlers, which sit on their roots, can prevent it first.
 */
export function handle<Name extends keyof HTMLElementEventMap>(
  name: Name,
  selector: string,
  handler: (element: HTMLElement, event: HTMLElementEventMap[Name]) => void,
): void {
  window.addEventListener(name, (event) => {
    const element = event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
    if (element && !event.defaultPrevented) handler(element, event as HTMLElementEventMap[Name]);
  });
}

/** With a modifier key or another button, a link is the browser's to follow. */
export function opensElsewhere({ button, metaKey, ctrlKey, shiftKey, altKey }: MouseEvent): boolean {
  return button !== 0 || metaKey || ctrlKey || shiftKey || altKey;
}

export function elementsOf(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}
