import { isUnprefixed } from '~/domain/sites/addresses/areas';
import { isPublic, routedLinkAt } from './links';

const MOST_PREFETCHES = 5;
const INTENT_DELAY_MS = 100;

function isWorthPrefetching(link: HTMLAnchorElement): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  const isSparing = connection?.saveData === true || connection?.effectiveType?.endsWith('2g') === true;
  const isFile = isUnprefixed(link.pathname.split('/').slice(1));
  // Private pages are never stored, and some, such as logout, act when they are asked for.
  return !isSparing && !isFile && link.pathname !== location.pathname && isPublic(link);
}

/** Neither kind runs the page's script, so a prefetch counts no view. */
function prefetcherOf(address: string): HTMLElement {
  if (!HTMLScriptElement.supports('speculationrules')) {
    return Object.assign(document.createElement('link'), { rel: 'prefetch', href: address });
  }
  const text = JSON.stringify({ prefetch: [{ source: 'list', urls: [address] }] });
  return Object.assign(document.createElement('script'), { type: 'speculationrules', text });
}

/** Fetches a page when the pointer or the focus rests on its link, and at once when a finger comes down on it. */
export function prefetchOnIntent(): void {
  const prefetchers = new Map<string, HTMLElement>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function prefetch(address: string): void {
    if (prefetchers.has(address)) return;
    prefetchers.set(address, document.head.appendChild(prefetcherOf(address)));
    for (const [oldest, prefetcher] of [...prefetchers].slice(0, -MOST_PREFETCHES)) {
      prefetcher.remove();
      prefetchers.delete(oldest);
    }
  }

  for (const name of ['pointerover', 'pointerdown', 'focusin']) {
    window.addEventListener(name, (event) => {
      clearTimeout(timer);
      const link = routedLinkAt(event);
      if (!link || !isWorthPrefetching(link)) return;
      timer = setTimeout(prefetch, name === 'pointerdown' ? 0 : INTENT_DELAY_MS, link.pathname + link.search);
    });
  }
}

/** Someone who follows a link from one of our pages has been through the header already. A preview leaves the focus with its editor. */
export function focusTheNewPage(): void {
  const isUnfocused = document.activeElement === document.body && location.hash === '';
  if (isUnfocused && window.top === window && document.referrer.startsWith(`${location.origin}/`)) {
    document.querySelector('main')?.focus({ preventScroll: true });
  }
}

/** An editor's preview stays in its stage from link to link. */
export function keepPreviewing(stage: string): void {
  const host = new URLSearchParams(location.search).get('host');
  window.addEventListener('click', (event) => {
    const link = routedLinkAt(event);
    if (!link || event.defaultPrevented) return;
    const query = new URLSearchParams(link.search);
    query.set('stage', stage);
    if (host) query.set('host', host);
    link.search = query.toString();
  });
}
