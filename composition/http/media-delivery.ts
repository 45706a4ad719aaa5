import { parseMediaUrl, parseResizedUrl } from '~/adapters/images/media-address';
import { mimeTypeOf } from '~/adapters/images/mime-types';
import { createResizer } from '~/adapters/images/resizer';
import { createServedKeys } from '~/adapters/images/served-copy';
import type { FileStore } from '~/domain/media/file-store';
import { messageOf, ServiceUnavailable } from '~/domain/shared/faults';
import { fileHeaders, rangedResponse, storedFileResponse, type DeliverMedia } from '~/ui/http/file-response';
import { cutRange } from './cut-range';

const UPSTREAM_ANSWER_TIMEOUT_MS = 10_000;

/** Streams the file behind a content source's address: from the library if it is one of ours, else from upstream. */
export function createMediaDelivery(files: FileStore): DeliverMedia {
  const servedKey = createServedKeys(files);
  const resize = createResizer(files, servedKey);

  return async (request, url, description) => {
    if (/^https?:/.test(url)) return relay(request, url, description);

    const resized = parseResizedUrl(url);
    const original = parseMediaUrl(url);
    const copy = resized && (await resize(resized.hash, resized.variant));
    const key = resized ? copy?.key : original && (await servedKey(original.hash));
    const fileName = original?.fileName ?? `image.${copy?.format}`;
    return key === undefined
      ? undefined
      : storedFileResponse(request, files, key, { fileName, mimeType: mimeTypeOf(fileName), ...description });
  };
}

const relay: DeliverMedia = async (request, url, description) => {
  const range = request.headers.get('range');
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), UPSTREAM_ANSWER_TIMEOUT_MS);
  const upstream = await fetch(url, {
    headers: { 'accept-encoding': 'identity', ...(range && { range }) },
    signal: waiting.signal,
  })
    .catch((error: unknown) => {
      throw new ServiceUnavailable('media', messageOf(error));
    })
    .finally(() => clearTimeout(timer));
  if (!upstream.ok || request.method === 'HEAD') await upstream.body?.cancel();
  if (upstream.status === 404) return undefined;
  if (!upstream.ok && upstream.status !== 416) throw new ServiceUnavailable('media', String(upstream.status));

  const mimeType = upstream.headers.get('content-type')?.replace(/;.*/, '') ?? 'application/octet-stream';
  const headers = fileHeaders({ fileName: 'media', mimeType, ...description });
  const isWhole = upstream.status === 200 && !upstream.headers.has('content-encoding');
  const size = isWhole ? Number(upstream.headers.get('content-length')) : 0;
  if (size > 0) return fromWholeFile(request, headers, size, upstream.body);

  for (const name of upstream.headers.has('content-encoding')
    ? []
    : ['content-length', 'content-range', 'accept-ranges']) {
    const value = upstream.headers.get(name);
    if (value !== null && (upstream.ok || name === 'content-range')) headers.set(name, value);
  }
  return new Response(upstream.ok && request.method !== 'HEAD' ? upstream.body : null, {
    status: upstream.status,
    headers,
  });
};

/** Not every host knows ranges, and without them a video cannot seek. */
async function fromWholeFile(
  request: Request,
  headers: Headers,
  size: number,
  body: ReadableStream<Uint8Array> | null,
): Promise<Response | undefined> {
  const response = await rangedResponse(request, headers, size, async (range) =>
    range ? body?.pipeThrough(cutRange(range)) : (body ?? undefined),
  );
  if (response?.status === 416) await body?.cancel();
  return response;
}
