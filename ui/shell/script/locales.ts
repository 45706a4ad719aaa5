import type { PageData } from '~/ui/frame/document-data';
import { rememberLocale } from '~/ui/http/locale-cookie';
import { readCookie } from '~/ui/kit/browser-storage';
import { handle, whenPageShows } from '~/ui/kit/page-events';

/** The picker's link to the locale that the browser prefers. */
function preferredLink(): HTMLAnchorElement | undefined {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('.locale-picker [data-locale]')];
  return navigator.languages
    .map((tag) => tag.toLowerCase())
    .map(
      (tag) =>
        links.find(({ dataset }) => dataset['locale'] === tag) ?? links.find(({ lang }) => lang === tag.split('-')[0]),
    )
    .find((link) => link !== undefined);
}

/** Remembers a choice of locale, and offers the browser's language to a visitor who has made none. */
export function offerLocales({ language, shell: { cookies, languageOffers } }: PageData): void {
  function offer(): void {
    const banner = document.querySelector<HTMLElement>('.language-banner');
    const link = readCookie(cookies.locale) ? undefined : preferredLink();
    const words =
      link && link.lang !== language
        ? Object.entries(languageOffers).find(([code]) => code === link.lang)?.[1]
        : undefined;
    if (!banner) return;
    banner.hidden = !words;
    if (!link || !words) return;

    const [text, accept, decline] = banner.children;
    Object.assign(banner, { lang: link.lang, dir: 'auto', ariaLabel: words.offer });
    text?.replaceChildren(words.offer);
    accept?.replaceChildren(link.textContent);
    for (const name of ['href', 'data-locale']) accept?.setAttribute(name, link.getAttribute(name) ?? '');
    for (const name of ['aria-label', 'title']) decline?.setAttribute(name, words.stay);
  }

  whenPageShows(offer);
  handle('click', '[data-locale]', ({ dataset }) => {
    rememberLocale(cookies.locale, dataset['locale'] ?? '');
    offer();
  });
}
