import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { SplitterChunk } from '@zone-eu/mailsplit';

async function* marked(chunks: AsyncIterable<SplitterChunk>): AsyncGenerator<SplitterChunk> {
  for await (const chunk of chunks) {
    const isFile = chunk.type === 'node' && !chunk.multipart && (chunk.filename || chunk.rfc822);
    if (isFile && chunk.headers && chunk.disposition !== 'attachment') {
      const parameters = chunk.headers.getFirst('Content-Disposition').replace(/^[^;]*/, '');
      chunk.headers.update('Content-Disposition', `attachment${parameters}`);
    }
    yield chunk;
  }
}

/**
 * The parser would join a log or a forwarded mail that is to be shown in place to the text, where it is cut with the quoted
 * history. This changes only the parts' own headers, and no byte of their content.
 */
export async function withNamedPartsAttached(source: Uint8Array): Promise<Buffer> {
  const { Splitter, Joiner } = await import('@zone-eu/mailsplit');
  return pipeline(Readable.from([source]), new Splitter({ ignoreEmbedded: true }), marked, new Joiner(), buffer);
}
