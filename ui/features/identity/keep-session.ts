import { SESSION_PATH, SILENT_SIGN_IN_PATH } from '~/domain/identity/addresses';
import { MINUTE } from '~/domain/shared/clock';
import { readCookie } from '~/ui/kit/browser-storage';
import { INITIALS_COOKIE } from './initials-cookie';
import { keepTypedText, restoreTypedText } from './typed-text';

export interface SessionState {
  readonly userId: string | null;
}

/** Shorter than the renewal threshold, so that an open page's tokens never run out. */
const CHECK_EVERY_MS = MINUTE;

/** Null if nobody is signed in. Undefined without an answer: a lost connection is no reason to leave the page. */
async function sessionUser(): Promise<string | null | undefined> {
  try {
    const response = await fetch(SESSION_PATH);
    return response.ok ? ((await response.json()) as SessionState).userId : undefined;
  } catch {
    return undefined;
  }
}

async function signInSilently(timeoutMs: number): Promise<void> {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: SILENT_SIGN_IN_PATH });
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve);
    setTimeout(resolve, timeoutMs);
    document.body.append(frame);
  });
  frame.remove();
}

/**
 * Keeps an open page signed in: by renewal on the server, else in a hidden frame, else by loading the page anew,
 * which leads through the login screen and back to what was typed.
 */
export function keepSession(userId: string, silentTimeoutMs: number, signal: AbortSignal): void {
  let isChecking = false;
  let isLeaving = false;
  let hasTyped = false;

  async function currentUser(): Promise<string | null | undefined> {
    const user = await sessionUser();
    if (user !== null) return user;
    await signInSilently(silentTimeoutMs);
    return sessionUser();
  }

  async function check(): Promise<void> {
    if (isChecking || document.hidden) return;
    isChecking = true;
    const user = await currentUser();
    isLeaving = user !== undefined && user !== userId;
    isChecking = isLeaving;
    if (isLeaving) location.reload();
  }

  const timer = setInterval(() => void check(), CHECK_EVERY_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', () => void check(), { signal });
  window.addEventListener('online', () => void check(), { signal });
  // The server takes the cookie away when it sends a request of this page to sign in.
  const isSignedOut = (): boolean => isLeaving || readCookie(INITIALS_COOKIE) === undefined;
  window.addEventListener('pagehide', () => hasTyped && isSignedOut() && keepTypedText(userId), { signal });
  document.addEventListener('input', () => (hasTyped = true), { signal });
  restoreTypedText(userId);
}
