import { testingFlag } from '~/domain/routing/flags';
import type { PageData } from '~/ui/frame/document-data';
import { readCookie, readStored, whenStorageChanges, writeStored } from '~/ui/kit/browser-storage';
import { elementsOf, handle, whenPageShows } from '~/ui/kit/page-events';

const SCRIPT_ID = 'tracking-script';
const SILENCER_ID = 'tracking-silencer';
const OWN_ORIGIN_ONLY = "default-src 'self' 'unsafe-inline' data: blob:";
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** Asks for consent, and loads the analytics script only while the visitor allows it. */
export function followConsent({ isTrackable, shell: { enquiries, cookies } }: PageData): void {
  const { scriptUrl, consentStorageKey } = enquiries.tracking;
  let hasTyped = false;

  function apply(): void {
    const isWanted = !isTesting(cookies.testing) && isTrackable && scriptUrl !== undefined;
    const choice = readStored(consentStorageKey);
    for (const banner of elementsOf('.consent'))
      banner.hidden = !isWanted || choice === 'accepted' || choice === 'declined';

    if (isWanted && choice === 'accepted') addToHead('script', { id: SCRIPT_ID, src: scriptUrl, async: true });
    else if (document.getElementById(SCRIPT_ID)) stopTracking(hasTyped);
  }

  whenPageShows(apply);
  whenStorageChanges(apply);
  handle('click', '[data-consent]', ({ dataset }) => writeStored(consentStorageKey, dataset['consent'] ?? null));
  document.addEventListener('input', () => (hasTyped = true), { once: true });
  for (const banner of elementsOf('.consent')) publishHeight(banner);
}

/**
 * A script cannot be unloaded, so the document is loaded anew without it. If that would cost what someone has typed,
 * the script is cut off from the network instead, until the next page.
 */
function stopTracking(hasTyped: boolean): void {
  if (hasTyped) addToHead('meta', { id: SILENCER_ID, httpEquiv: 'Content-Security-Policy', content: OWN_ORIGIN_ONLY });
  else location.reload();
}

/** The browser keeps the cookie, because a shared page must not set one. */
function isTesting(cookie: string): boolean {
  const { isOn, changed } = testingFlag(new URLSearchParams(location.search), readCookie(cookie) === 'true');
  if (changed) document.cookie = `${cookie}=${isOn}; Path=/; Max-Age=${isOn ? YEAR_IN_SECONDS : 0}; SameSite=Lax`;
  return isOn;
}

function addToHead<Tag extends 'meta' | 'script'>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> & { id: string },
): void {
  if (!document.getElementById(properties.id))
    document.head.append(Object.assign(document.createElement(tag), properties));
}

/** Lets what floats at the foot of the window, and whatever is scrolled to, keep clear of the banner. */
function publishHeight(banner: HTMLElement): void {
  const { style } = document.documentElement;
  new ResizeObserver(() => style.setProperty('--consent-height', `${banner.offsetHeight}px`)).observe(banner);
}
