import { fileTypeFromBuffer } from 'file-type';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { FileStore } from '~/domain/media/file-store';
import { mediaKey } from './media-address';
import { asFarAsWhole, isStrippedVideo, svgWithoutOrigin } from './without-origin';

/** The key of a library's file as it is given out: a picture or a video without its metadata. Nothing if there is no such file. */
export type ServedKey = (hash: string) => Promise<string | undefined>;

const AT_ONCE = 2;
const FILES_REMEMBERED = 50_000;
const HEAD_BYTES = 4100;

const bytesOf = async (body: ReadableStream<Uint8Array>): Promise<Buffer> =>
  Buffer.from(await new Response(body).arrayBuffer());

/** By its content, since an address may give a file any name. */
async function cleanerFor(head: Buffer): Promise<((bytes: Uint8Array) => Promise<Uint8Array>) | undefined> {
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  if (type && (type.mime.startsWith('image/') || isStrippedVideo(type.ext))) return asFarAsWhole;
  const [, root] = /<(?:\w+:)?(\w+)/.exec(head.toString('latin1').replaceAll(/<!--.*?-->/gs, '')) ?? [];
  return (type?.ext ?? 'xml') === 'xml' && root === 'svg'
    ? (bytes) => svgWithoutOrigin(bytes, asFarAsWhole)
    : undefined;
}

/** The library keeps an imported file as it came, so that its address stays and an export gives it back. */
export function createServedKeys(files: FileStore): ServedKey {
  const limit = pLimit(AT_ONCE);

  async function settle(hash: string): Promise<string | undefined> {
    const [original, copy] = [mediaKey(hash), `resized/${hash}/without-metadata`];
    if ((await files.sizeOf(copy)) !== undefined) return copy;
    const size = await files.sizeOf(original);
    if (!size) return size === 0 ? original : undefined;
    const head = await files.get(original, { start: 0, end: Math.min(size, HEAD_BYTES) - 1 });
    const clean = head && (await cleanerFor(await bytesOf(head.body)));
    if (!clean) return original;

    return limit(async () => {
      const stored = await files.get(original);
      if (!stored) return undefined;
      const bytes = await bytesOf(stored.body);
      const cleaned = await clean(bytes);
      if (bytes.equals(cleaned)) return original;
      await files.put(copy, cleaned);
      return copy;
    });
  }

  const keys = new LRUCache<string, string>({ max: FILES_REMEMBERED, fetchMethod: settle });
  return (hash) => keys.fetch(hash);
}
