/**
 * Lets one waiting caller go on in each turn of the event loop. Renders take milliseconds each, and would otherwise
 * run back to back while requests for cached pages lie unread in their sockets.
 */
export function createTurns(): () => Promise<void> {
  let last = Promise.resolve();
  return () => (last = last.then(() => new Promise((resolve) => setImmediate(resolve))));
}
