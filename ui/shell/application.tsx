import { use, useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Scripts, ScrollRestoration, useLocation, useNavigate, useNavigation, type Location } from 'react-router';
import { NonceContext, useDocumentData } from '~/ui/frame/document-data';
import { announcePage, opensElsewhere } from '../kit/page-events';
import { needsNewDocument, routedLinkAt } from './script/links';
import { useNewBuild } from './use-new-build';

/** What a document needs to be hydrated as a whole and to navigate within itself. */
export function Application(): ReactNode {
  const nonce = use(NonceContext);
  const isLoading = useNavigation().state !== 'idle';
  useRoutedLinks();
  useArrivals();
  return (
    <>
      <div className="loading-indicator" data-loading={isLoading ? '' : undefined} />
      <ScrollRestoration nonce={nonce} getKey={scrollKey} />
      <Scripts nonce={nonce} />
    </>
  );
}

/** By path, so that a filter leaves the visitor where they are; but the next page of a list starts at its top. */
function scrollKey({ pathname, search, hash }: Location): string {
  return `${pathname} ${new URLSearchParams(search).get('page') ?? ''}${hash}`;
}

function useRoutedLinks(): void {
  const navigate = useNavigate();
  const shouldReload = useNewBuild(useDocumentData().buildId);

  const follow = useEffectEvent((event: MouseEvent) => {
    const link = routedLinkAt(event);
    if (!link || event.defaultPrevented || opensElsewhere(event) || needsNewDocument(link) || shouldReload()) return;
    event.preventDefault();
    void navigate(link.pathname + link.search + link.hash, { replace: link.href === location.href });
  });

  useEffect(() => {
    // On the window, so that React's own handlers, which sit on the document, can prevent it first.
    window.addEventListener('click', follow);
    return () => window.removeEventListener('click', follow);
  }, []);
}

/** Tells the page's script of each page, and moves the focus into a new one. */
function useArrivals(): void {
  const { key, pathname, search } = useLocation();
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current !== pathname) document.querySelector('main')?.focus({ preventScroll: true });
    shownPath.current = pathname;
    announcePage();
  }, [key, pathname, search]);
}
