import type { IncomingHttpHeaders } from 'node:http';
import { acceptedEncoding, encode } from './encodings';

const RENDERED_TEXT = /^(?:text\/(?:html|x-script)|application\/(?:json|(?:atom\+)?xml))\b/;

const LARGEST_DRAWING_BYTES = 1024 ** 2;

/** Rendered text and drawings. Any other file is left to stream. */
function isWorthCompressing({ headers, status }: Response): boolean {
  const type = headers.get('content-type') ?? '';
  if (headers.has('content-encoding')) return false;
  if (type !== 'image/svg+xml') return RENDERED_TEXT.test(type) && !headers.has('content-disposition');
  return status === 200 && Number(headers.get('content-length') ?? Infinity) <= LARGEST_DRAWING_BYTES;
}

export async function compressResponse(response: Response, asked: IncomingHttpHeaders): Promise<Response> {
  const { body, headers, status } = response;
  const encoding = acceptedEncoding(asked['accept-encoding']);
  if (!body || !isWorthCompressing(response)) return response;

  headers.append('Vary', 'Accept-Encoding');
  if (encoding === 'identity' || couldBeProbed(asked)) return response;
  const encoded = encode(new Uint8Array(await response.arrayBuffer()), encoding, 'once');
  headers.set('Content-Encoding', encoding);
  headers.set('Content-Length', String(encoded.length));
  return new Response(encoded, { status, headers });
}

/** A compressed length betrays secrets to another site that can make the visitor's browser ask again and again (BREACH). */
function couldBeProbed({ cookie, 'sec-fetch-site': site }: IncomingHttpHeaders): boolean {
  return cookie !== undefined && site !== 'same-origin' && site !== 'none';
}
