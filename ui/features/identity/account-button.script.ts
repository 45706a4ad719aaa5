import type { PageData } from '~/ui/frame/document-data';
import { readCookie } from '~/ui/kit/browser-storage';
import { elementsOf, whenPageShows } from '~/ui/kit/page-events';
import { INITIALS_COOKIE } from './initials-cookie';

function signedInInitials(): string {
  try {
    return decodeURIComponent(readCookie(INITIALS_COOKIE) ?? '');
  } catch {
    return '';
  }
}

export function showWhoIsSignedIn({ shell }: PageData): void {
  // Signing out cannot clear the cookie on other hosts, so only the customer area's own host believes it.
  if (!shell.identity.portalAddress.startsWith('/')) return;
  whenPageShows(() => {
    const initials = signedInInitials();
    for (const badge of elementsOf('.account-initials'))
      Object.assign(badge, { textContent: initials, hidden: !initials });
  });
}
