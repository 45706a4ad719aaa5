import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import busboy from 'busboy';
import { plainFileName } from '~/domain/enquiries/attachments';
import { fileRulesOf, type FormField } from '~/domain/enquiries/forms/fields';
import type { SentFile } from '~/domain/enquiries/submission';
import { MEGABYTE } from '~/domain/shared/sizes';
import { notAForm, readFormData } from '~/ui/http/form-data.server';
import { joinedValues } from './send-form';

export interface PostedForm {
  readonly fields: Record<string, string>;
  readonly files: readonly SentFile[];
}

/** What is left of a file field's limits. One file and one byte too many are let in, so that they can be refused. */
interface Room {
  bytes: number;
  files: number;
}

/** Both are beyond what any field or form takes. */
const LIMITS = { fieldSize: 64 * 1024, fields: 500 };

async function spool(
  stream: Readable,
  path: string,
  room: Room,
): Promise<Pick<SentFile, 'size' | 'checksum' | 'read'>> {
  const hash = createHash('sha256');
  let size = 0;
  async function* withinRoom(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (room.bytes < 0) continue;
      room.bytes -= chunk.length;
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(stream, withinRoom, createWriteStream(path));
  return { size, checksum: hash.digest('hex'), read: () => createReadStream(path) };
}

async function readMultipart(request: Request, declared: readonly FormField[], folder: string): Promise<PostedForm> {
  const rooms = new Map<string, Room>();
  for (const field of declared.filter((one) => one.type === 'file')) {
    const { megabytes, maxFiles } = fileRulesOf(field);
    rooms.set(field.name, { bytes: megabytes * MEGABYTE, files: maxFiles });
  }
  const entries: [string, string][] = [];
  const files: Promise<SentFile>[] = [];
  let faultOfDisk: unknown;
  try {
    const parser = busboy({ headers: Object.fromEntries(request.headers), defParamCharset: 'utf8', limits: LIMITS });
    parser.on('field', (name, value) => entries.push([name, value]));
    parser.on('fieldsLimit', () => parser.destroy(new Error('Too many fields')));
    parser.on('file', (field, stream, { filename }) => {
      const room = rooms.get(field);
      // A browser sends a nameless file for a field that was left empty. The parser reports a broken body itself.
      if (!room || !filename || room.files-- < 0) return void stream.on('error', () => undefined).resume();
      const file = spool(stream, join(folder, randomUUID()), room);
      files.push(file.then((spooled) => ({ field, name: plainFileName(filename), ...spooled })));
      files.at(-1)?.catch((fault: Error) => {
        if (!parser.destroyed) faultOfDisk = fault;
        parser.destroy(fault);
      });
    });
    await pipeline(request.body ?? [], parser);
  } catch {
    await Promise.allSettled(files);
    throw faultOfDisk ?? notAForm();
  }
  return { fields: joinedValues(entries), files: await Promise.all(files) };
}

/** Files wait on disk, never in memory, and only until `work` ends. */
export async function withPostedForm<Value>(
  request: Request,
  declared: readonly FormField[],
  work: (posted: PostedForm) => Promise<Value>,
): Promise<Value> {
  if (!/^multipart\//i.test(request.headers.get('content-type') ?? '')) {
    const form = await readFormData(request);
    return work({ fields: joinedValues(form), files: [] });
  }
  const folder = await mkdtemp(join(tmpdir(), 'millwright-form-'));
  try {
    return await work(await readMultipart(request, declared, folder));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
