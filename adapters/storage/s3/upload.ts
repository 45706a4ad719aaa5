import { storageFault, type S3Client } from './s3-client';
import { textsIn, xmlText } from './xml';

/** The least that S3 takes for any part but the last. Its 10,000 parts then hold 48 GiB. */
export const PART_BYTES = 5 * 1024 * 1024;

type Part = Uint8Array<ArrayBuffer>;
type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Stores a stream of unknown length, holding one part of it at a time. Resolves with its size. */
export async function upload(client: S3Client, key: string, chunks: Chunks): Promise<number> {
  const etags: string[] = [];
  let uploadId: string | undefined;
  let size = 0;
  try {
    for await (const body of partsOf(chunks)) {
      size += body.length;
      if (size < PART_BYTES) {
        await client.send({ method: 'PUT', key, body });
      } else if (body.length > 0) {
        uploadId ??= await begin(client, key);
        const query = { partNumber: String(etags.length + 1), uploadId };
        etags.push((await client.send({ method: 'PUT', key, query, body })).headers.get('etag') ?? '');
      }
    }
    if (uploadId) await complete(client, key, uploadId, etags);
    return size;
  } catch (error) {
    // If this fails too, the bucket's lifecycle rule removes the parts.
    if (uploadId) await client.send({ method: 'DELETE', key, query: { uploadId } }).catch(() => undefined);
    throw error;
  }
}

async function begin(client: S3Client, key: string): Promise<string> {
  const { xml } = await client.send({ method: 'POST', key, query: { uploads: '' } });
  const [uploadId] = textsIn(xml, 'UploadId');
  if (!uploadId) throw storageFault('it began no upload');
  return uploadId;
}

async function complete(client: S3Client, key: string, uploadId: string, etags: readonly string[]): Promise<void> {
  const parts = etags.map(
    (etag, index) => `<Part><PartNumber>${index + 1}</PartNumber><ETag>${xmlText(etag)}</ETag></Part>`,
  );
  const body = `<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`;
  const headers = { 'content-type': 'application/xml' };
  const { xml } = await client.send({ method: 'POST', key, query: { uploadId }, headers, body });
  // S3 sends its 200 before it joins the parts, so a failure shows only in the body.
  if (textsIn(xml, 'ETag').length === 0) throw storageFault(textsIn(xml, 'Code')[0] ?? 'it completed no upload');
}

/** Full parts, then the rest, which may be empty. Each is valid only until the next is asked for. */
async function* partsOf(chunks: Chunks): AsyncGenerator<Part> {
  const part = Buffer.allocUnsafeSlow(PART_BYTES);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length;) {
      const piece = chunk.subarray(taken, taken + PART_BYTES - filled);
      part.set(piece, filled);
      taken += piece.length;
      filled = (filled + piece.length) % PART_BYTES;
      if (filled === 0) yield part;
    }
  }
  yield part.subarray(0, filled);
}
