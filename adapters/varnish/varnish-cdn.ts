import type { Cdn } from '~/domain/content/cdn';
import { SECOND } from '~/domain/shared/clock';

export interface VarnishOptions {
  /** One address for each Varnish. */
  readonly urls: readonly string[];
  readonly token?: string;
}

/** Varnish takes 8 KB in one header. */
const MOST_PATTERN_LENGTH = 4000;
const TIMEOUT_MS = 10 * SECOND;

/** Regular expressions that together find a `Cache-Tag` header with any of the tags. */
function patternsOf(tags: readonly string[]): string[] {
  const groups: string[] = [];
  // A ban's expression has no quoting, so all but the plainest characters go in by their codes.
  for (const tag of tags.map((text) =>
    text.replaceAll(/[^\w-]/g, (sign) => `\\x{${sign.charCodeAt(0).toString(16)}}`),
  )) {
    const last = groups.at(-1);
    if (last !== undefined && last.length + tag.length < MOST_PATTERN_LENGTH)
      groups[groups.length - 1] = `${last}|${tag}`;
    else groups.push(tag);
  }
  return groups.map((group) => `(^|,)(${group})(,|$)`);
}

/** For the configuration in `deploy/varnish.vcl`. */
export function createVarnishCdn({ urls, token }: VarnishOptions): Cdn {
  async function ban(url: string, pattern: string): Promise<void> {
    const headers = { 'Purge-Pattern': pattern, ...(token !== undefined && { 'Purge-Token': token }) };
    const response = await fetch(url, { method: 'BAN', headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    await response.body?.cancel();
    if (response.headers.get('purged') !== 'true')
      throw new Error(`${url} did not purge: it answered ${response.status}.`);
  }

  return {
    async purge(tags) {
      for (const pattern of patternsOf(tags)) await Promise.all(urls.map((url) => ban(url, pattern)));
    },
  };
}
