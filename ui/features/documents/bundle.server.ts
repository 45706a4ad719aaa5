import { makeZip, predictLength } from 'client-zip';
import type { BundledFile } from '~/domain/documents/listing';
import type { FileKeeper } from '~/domain/documents/sheets/file-source';

/** Streams the files uncompressed, as most are compressed already. `sha256sum -c SHA256SUMS` checks what was unpacked. */
export function zipOf(
  files: readonly BundledFile[],
  keeper: Pick<FileKeeper, 'read'>,
): { readonly body: ReadableStream<Uint8Array>; readonly size: bigint } {
  const sums = { name: 'SHA256SUMS', input: files.map(({ checksum, path }) => `${checksum}  ${path}\n`).join('') };
  const entries = files.map(({ path, size, key, publishedOn }) => ({
    name: path,
    size,
    lastModified: new Date(publishedOn),
    input: keeper.read(key),
  }));
  return {
    body: makeZip([...entries, sums], { buffersAreUTF8: true }),
    size: predictLength([...entries.map(({ name, size }) => ({ name, size })), sums]),
  };
}
