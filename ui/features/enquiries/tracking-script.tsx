import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { createPath, NavigationType, useBlocker } from 'react-router';
import { useTrackable } from './use-trackable';

const SCRIPT_ID = 'tracking-script';

const isRunning = (): boolean => document.getElementById(SCRIPT_ID) !== null;

interface TrackingScriptProps {
  readonly url: string;
  readonly mayRun: boolean;
}

/** A script cannot be unloaded. Where it may run no longer, the document is loaded anew without it. */
export function TrackingScript({ url, mayRun }: TrackingScriptProps): ReactNode {
  useLayoutEffect(() => {
    if (!mayRun && isRunning()) window.location.reload();
  }, [mayRun]);

  useEffect(() => {
    if (!mayRun || isRunning()) return;
    document.head.append(Object.assign(document.createElement('script'), { id: SCRIPT_ID, src: url, async: true }));
  }, [mayRun, url]);

  return mayRun && <PrivatePageGuard />;
}

/** Follows a link to a private page as a new document, so that the script never sees what is on it. */
function PrivatePageGuard(): null {
  const isTrackable = useTrackable();
  const blocker = useBlocker(
    ({ nextLocation, historyAction }) => historyAction !== NavigationType.Pop && !isTrackable(nextLocation.pathname),
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    window.location.assign(createPath(blocker.location));
    blocker.reset();
  }, [blocker]);
  return null;
}
