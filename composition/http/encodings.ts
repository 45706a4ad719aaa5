import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';

export type Encoding = 'br' | 'gzip' | 'identity';

/** Brotli's quality and gzip's level, by how often the result will be sent. */
const EFFORTS = { once: 1, often: 5 } as const;

// Browsers send a handful of spellings, and a cached page has no time to parse one.
const knownChoices = new LRUCache<string, Encoding>({ max: 50, memoMethod: (header) => choose(header) });

export function acceptedEncoding(header: string | undefined): Encoding {
  return header ? knownChoices.memo(header) : 'identity';
}

function choose(header: string): Encoding {
  const accepted = header
    .toLowerCase()
    .split(',')
    .filter((entry) => !/;\s*q=0(?:\.0*)?\s*$/.test(entry))
    .map((entry) => entry.replace(/;.*/, '').trim());
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding)) ?? 'identity';
}

/** Synchronous, since handing a page of text to another thread costs about as much as compressing it. */
export function encode(body: Uint8Array, encoding: Encoding, sent: keyof typeof EFFORTS): Uint8Array<ArrayBuffer> {
  const effort = EFFORTS[sent];
  const params = { [constants.BROTLI_PARAM_QUALITY]: effort, [constants.BROTLI_PARAM_SIZE_HINT]: body.length };
  const encoders = {
    br: () => brotliCompressSync(body, { params }),
    gzip: () => gzipSync(body, { level: effort }),
    identity: () => body,
  };
  // A copy, because a small result is a view that would keep zlib's whole buffer alive.
  return new Uint8Array(encoders[encoding]());
}
