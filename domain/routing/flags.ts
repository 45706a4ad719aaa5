/** A switch that a query parameter sets and a cookie remembers. */
export interface Flag {
  readonly isOn: boolean;
  /** Whether the cookie has to follow. */
  readonly changed: boolean;
}

function flag(asked: boolean | undefined, remembered: boolean): Flag {
  const isOn = asked ?? remembered;
  return { isOn, changed: isOn !== remembered };
}

/** `nextRelease=false` clears the flag, and any other value sets it. */
export function nextReleaseFlag(query: URLSearchParams, remembered: boolean): Flag {
  const value = query.get('nextRelease');
  return flag(value === null ? undefined : value !== 'false', remembered);
}

/** `testing=true` suppresses tracking until `testing=false`. */
export function testingFlag(query: URLSearchParams, remembered: boolean): Flag {
  const value = query.get('testing');
  return flag(value === 'true' || value === 'false' ? value === 'true' : undefined, remembered);
}
