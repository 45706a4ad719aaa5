import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { brotliDecompressSync } from 'node:zlib';
import { acceptedEncoding, encode, type Encoding } from '../http/encodings';

/** A public response, kept compressed. */
export interface StoredPage {
  /** To render it again from. */
  readonly url: URL;
  readonly tags: readonly string[];
  readonly headers: Readonly<Record<string, string>>;
  /** Nearly every client takes brotli, so the others are added only when one asks. */
  readonly replies: { br: Reply } & Partial<Record<Encoding, Reply>>;
}

/** Ready to send, since putting headers together would be a fifth of a hit's time. */
interface Reply {
  /** Names and values in turn, the last being `X-Cache`'s. */
  readonly headers: string[];
  readonly body: Uint8Array;
}

/** Sent as `X-Cache`. */
export type CacheStatus = 'hit' | 'stale' | 'miss';

/** The objects around an entry's bytes, by estimate. */
const OVERHEAD_BYTES = 2048;

export function isStorable({ status, headers }: Response): boolean {
  const isPublic = headers.get('cache-control')?.startsWith('public') === true;
  return status === 200 && isPublic && headers.has('cache-tag') && !headers.has('set-cookie');
}

export async function storedPageOf(url: URL, response: Response): Promise<StoredPage> {
  const body = new Uint8Array(await response.arrayBuffer());
  const etag = `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`;
  const headers = { ...Object.fromEntries(response.headers), etag, vary: 'Accept-Encoding' };
  const tags = response.headers.get('cache-tag')?.split(',') ?? [];
  return { url, tags, headers, replies: { br: replyOf(headers, body, 'br') } };
}

function replyOf(headers: StoredPage['headers'], plain: Uint8Array, encoding: Encoding): Reply {
  const body = encode(plain, encoding, 'often');
  const encoded = encoding === 'identity' ? {} : { 'content-encoding': encoding };
  const all = { ...headers, ...encoded, 'content-length': String(body.length), 'x-cache': 'hit' };
  return { body, headers: Object.entries(all).flat() };
}

export function sizeOf({ url, headers, replies }: StoredPage): number {
  const parts = [url.href, ...Object.values(headers), ...Object.values(replies).map(({ body }) => body)];
  return parts.reduce((sum, { length }) => sum + length, OVERHEAD_BYTES);
}

/** Returns whether the page has grown by another encoding. */
export function sendPage(
  page: StoredPage,
  status: CacheStatus,
  { headers: asked }: IncomingMessage,
  response: ServerResponse,
): boolean {
  if (isUnchanged(page, asked['if-none-match'])) {
    response.writeHead(304, { ...page.headers, 'x-cache': status }).end();
    return false;
  }

  const encoding = acceptedEncoding(asked['accept-encoding']);
  const { replies } = page;
  const isNew = replies[encoding] === undefined;
  const { headers, body } = (replies[encoding] ??= replyOf(
    page.headers,
    brotliDecompressSync(replies.br.body),
    encoding,
  ));
  response.writeHead(200, status === 'hit' ? headers : headers.with(-1, status)).end(body);
  return isNew;
}

/** Compares weakly, as RFC 9110 asks of `If-None-Match`. */
function isUnchanged({ headers: { etag = '' } }: StoredPage, known: string | undefined): boolean {
  return known !== undefined && (known === '*' || known.includes(etag.slice('W/'.length)));
}
