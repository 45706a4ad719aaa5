import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation, useNavigation } from 'react-router';
import './loading-indicator.css';

/** Shows that a page is on its way, and moves the focus into it when it has arrived. */
export function LoadingIndicator(): ReactNode {
  const isLoading = useNavigation().state !== 'idle';
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    document.querySelector('main')?.focus({ preventScroll: true });
  }, [pathname]);

  return <div className="loading-indicator" data-loading={isLoading ? '' : undefined} />;
}
