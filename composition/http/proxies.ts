import type { IncomingMessage } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';

/** Who sent a request and what they asked for, seen from beyond our own proxies. */
export interface RequestSource {
  readonly address: string;
  readonly host: string;
  readonly isForwardedHttps: boolean;
}

export type SourceOf = (request: IncomingMessage) => RequestSource;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Forwarded headers count only when they come from a configured proxy. */
export function createSourceOf(trustedProxies: readonly string[]): SourceOf {
  const proxies = new BlockList();
  for (const entry of trustedProxies) {
    const [address = '', prefix] = entry.split('/');
    if (prefix) proxies.addSubnet(address, Number(prefix), familyOf(address));
    else proxies.addAddress(address, familyOf(address));
  }
  const isProxy = (address: string): boolean => trustedProxies.length > 0 && proxies.check(address, familyOf(address));

  return ({ socket, headers }) => {
    const peer = socket.remoteAddress ?? '';
    const host = headers.host ?? '';
    if (!isProxy(peer)) return { address: peer, host, isForwardedHttps: false };

    const listed = (name: string): string[] =>
      String(headers[name] ?? '')
        .split(',')
        .map((value) => value.trim())
        .filter(Boolean);
    return {
      // Each proxy appends the address that it saw; whatever stands before the last stranger is that stranger's claim.
      address: listed('x-forwarded-for').findLast((address) => !isProxy(address)) ?? peer,
      host: listed('x-forwarded-host').at(-1) ?? host,
      isForwardedHttps: listed('x-forwarded-proto').at(-1) === 'https',
    };
  };
}
