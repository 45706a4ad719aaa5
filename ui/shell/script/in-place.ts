import morphdom from 'morphdom';
import { announcePage, elementsOf, handle, opensElsewhere, whenPageShows } from '~/ui/kit/page-events';
import { routedLinkAt } from './links';

type Entry = 'push' | 'replace';

/** The fields that the visitor has changed since the page on its way was asked for. */
const edited = new Set<EventTarget | null>();
let asked: { readonly address: string; readonly request: AbortController } | undefined;

const here = (): string => location.pathname + location.search;
const scriptOf = (page: Document): string | null | undefined =>
  page.querySelector('script[type=module]')?.getAttribute('src');

/** An island with new props is another island. */
function keyOf(node: Node): string | undefined {
  if (!(node instanceof HTMLElement)) return undefined;
  return node.dataset['island'] ? `${node.id} ${node.dataset['props']}` : (node.getAttribute('id') ?? undefined);
}

function keepVisitorsState(shown: HTMLElement, next: HTMLElement): boolean {
  if (shown instanceof HTMLDetailsElement) next.toggleAttribute('open', shown.open);
  if (shown instanceof HTMLInputElement && edited.has(shown))
    Object.assign(next, { value: shown.value, checked: shown.checked });
  return shown.dataset['island'] === undefined;
}

/** Resolves with false where the answer is no longer this page of this build. */
async function replacePage(address: string, entry: Entry | undefined, signal: AbortSignal): Promise<boolean> {
  const response = await fetch(address, { signal });
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const [shown, next] = [document, page].map((one) => one.querySelector('.shell'));
  const isSamePage = response.ok && new URL(response.url).pathname === location.pathname;
  if (!shown || !next || !isSamePage || scriptOf(page) !== scriptOf(document)) return false;

  if (entry) history[`${entry}State`](null, '', response.url);
  // A parsed document runs no scripts, and so holds what is meant for browsers without them.
  for (const fallback of next.querySelectorAll('noscript')) fallback.replaceChildren();
  document.title = page.title;
  morphdom(shown, next, { getNodeKey: keyOf, onBeforeElUpdated: keepVisitorsState });
  announcePage();
  return true;
}

async function show(address: string, entry?: Entry): Promise<void> {
  if (entry && address === (asked?.address ?? here())) return;
  asked?.request.abort();
  const request = new AbortController();
  asked = { address, request };
  edited.clear();
  for (const bar of elementsOf('.loading-indicator')) bar.toggleAttribute('data-loading', true);

  const isShown = await replacePage(address, entry, request.signal).catch(() => false);
  if (request.signal.aborted) return;
  asked = undefined;
  for (const bar of elementsOf('.loading-indicator')) bar.toggleAttribute('data-loading', false);
  if (!isShown) location.assign(address);
}

function entryOf(element: HTMLElement): Entry {
  return element.closest('[data-in-place=replace]') ? 'replace' : 'push';
}

function submit(form: HTMLElement): void {
  if (!(form instanceof HTMLFormElement)) return;
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form))
    if (typeof value === 'string' && value !== '') query.append(name, value);
  void show(location.pathname + (query.size > 0 ? `?${query.toString()}` : ''), entryOf(form));
}

/** A filter, a variant or a tab changes only the query. The page follows in place, and keeps its scroll and focus. */
export function followQueriesInPlace(): void {
  let shown = here();
  whenPageShows(() => (shown = here()));
  // Back and at once forward again ends at the page on show, with the other one still on its way.
  window.addEventListener('popstate', () => (here() !== shown || asked) && void show(here()));
  window.addEventListener('input', ({ target }) => edited.add(target));

  // The next page of a list starts at its top.
  handle('click', 'main a:not(.pagination a)', (_link, event) => {
    const link = routedLinkAt(event);
    if (link?.pathname !== location.pathname || link.hash !== '' || opensElsewhere(event)) return;
    event.preventDefault();
    void show(link.pathname + link.search, entryOf(link));
  });
  handle('click', '[data-shows]', (button) => void show(button.dataset['shows'] ?? '', entryOf(button)));
  handle('change', 'form[data-in-place]', submit);
  handle('submit', 'form[data-in-place]', (form, event) => {
    event.preventDefault();
    submit(form);
  });
}
