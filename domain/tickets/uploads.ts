import { mayUse } from '~/domain/access/services';
import { type SignedInUser } from '~/domain/access/visitor';
import type { MailedFile } from '~/domain/mail/mail';
import type { FileStore } from '~/domain/media/file-store';
import { DAY, HOUR, timestamp, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { RateLimit, RateLimits } from '~/domain/shared/rate-limits';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Attachment } from './ticket';
import { attachmentName, documentName, isProgram } from './upload-names';
import type { DetectFileKind, UploadRegister } from './upload-ports';

export interface UploadRules {
  readonly largestBytes: number;
  readonly mimeTypes: readonly string[];
}

type Uploader = Pick<SignedInUser, 'id' | 'services' | 'isEmployee'>;

type Named = Pick<Attachment, 'fileName' | 'mimeType'>;

export type UploadRefusal = 'forbidden' | 'tooLarge' | 'wrongKind' | 'empty' | 'tooOften';

export type MailedFileRefusal = 'tooLarge' | 'empty' | 'program';

export interface IncomingFile {
  readonly fileName: string;
  /** What the sender announced, which spares reading a file that is too large. */
  readonly declaredBytes?: number;
  readonly body: AsyncIterator<Uint8Array>;
}

export interface Uploads {
  /** Streams the file to the store. A refused or broken one leaves nothing there. An employee may also upload documents. */
  receive(user: Uploader, file: IncomingFile): Promise<Result<Attachment, UploadRefusal>>;
  /** A mail's sender cannot choose another file, so any kind is taken but a program. The caller has checked their access. */
  receiveMailed(ownerId: string, file: MailedFile): Promise<Result<Attachment, MailedFileRefusal>>;
  /** In the order asked for; nothing if any of them is gone or someone else's. */
  ownedBy(ownerId: string, ids: readonly string[]): Promise<Attachment[] | undefined>;
  keep(attachments: readonly Attachment[]): Promise<void>;
  /** Deletes an upload, unless a message holds it. */
  discard(user: Uploader, id: string): Promise<Result<void, 'forbidden'>>;
  removeExpired(): Promise<void>;
}

interface Ports {
  readonly uploadRegister: UploadRegister;
  readonly detectFileKind: DetectFileKind;
  readonly fileStore: FileStore;
  readonly rateLimits: RateLimits;
  readonly clock: Clock;
  readonly ids: Ids;
}

/** Long enough for a draft to outlast a weekend. */
export const UPLOAD_LIFETIME_MS = 3 * DAY;
export const UPLOAD_LIMIT: RateLimit = { name: 'upload', attempts: 100, windowMs: HOUR };
const HEAD_BYTES = 4100;
const UNKNOWN_TYPE = 'application/octet-stream';

export const uploadKey = (id: string): string => `attachments/${id}`;

class TooLarge extends Error {}

async function readHead(body: AsyncIterator<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size < HEAD_BYTES;) {
    const chunk = await body.next();
    if (chunk.done) break;
    chunks.push(new Uint8Array(chunk.value));
    size += chunk.value.length;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function* upTo(limit: number, head: Uint8Array, rest: AsyncIterator<Uint8Array>): AsyncIterable<Uint8Array> {
  let size = 0;
  for (let chunk: IteratorResult<Uint8Array> = { value: head }; !chunk.done; chunk = await rest.next()) {
    size += chunk.value.length;
    if (size > limit) throw new TooLarge();
    yield chunk.value;
  }
}

export function createUploads(ports: Ports, { largestBytes, mimeTypes }: UploadRules): Uploads {
  const { uploadRegister, detectFileKind, fileStore, rateLimits, clock, ids } = ports;

  async function removeExpired(): Promise<void> {
    for (const id of await uploadRegister.expiredBy(timestamp(clock))) {
      await fileStore.remove(uploadKey(id));
      await uploadRegister.remove(id);
    }
  }

  async function described(given: string, head: Uint8Array): Promise<Named & { readonly isListed: boolean }> {
    const kind = await detectFileKind(head);
    return kind && mimeTypes.includes(kind.mimeType)
      ? { isListed: true, mimeType: kind.mimeType, fileName: attachmentName(given, kind.extension) }
      : { isListed: false, mimeType: kind?.mimeType ?? UNKNOWN_TYPE, fileName: documentName(given, kind?.extension) };
  }

  async function store(
    ownerId: string,
    named: Named,
    body: Uint8Array | AsyncIterable<Uint8Array>,
  ): Promise<Result<Attachment, 'tooLarge'>> {
    const id = ids.next();
    try {
      const upload = { id, size: await fileStore.put(uploadKey(id), body), ...named };
      await uploadRegister.add(upload, ownerId, timestamp(clock, UPLOAD_LIFETIME_MS));
      return ok(upload);
    } catch (fault) {
      await fileStore.remove(uploadKey(id));
      if (fault instanceof TooLarge) return fail('tooLarge');
      throw fault;
    }
  }

  return {
    removeExpired,
    async receive(user, { fileName, declaredBytes = 0, body }) {
      if (!mayUse(user, 'ticketing')) return fail('forbidden');
      if (declaredBytes > largestBytes) return fail('tooLarge');
      if (!(await rateLimits.take(UPLOAD_LIMIT, user.id))) return fail('tooOften');
      const head = await readHead(body);
      if (head.length === 0) return fail('empty');
      const { isListed, ...named } = await described(fileName, head);
      if (!isListed && (!user.isEmployee || isProgram(named.fileName))) return fail('wrongKind');
      return store(user.id, named, upTo(largestBytes, head, body));
    },
    async receiveMailed(ownerId, { fileName: given, bytes }) {
      if (bytes.length === 0) return fail('empty');
      if (bytes.length > largestBytes) return fail('tooLarge');
      const { fileName, mimeType } = await described(given, bytes);
      return isProgram(fileName) ? fail('program') : store(ownerId, { fileName, mimeType }, bytes);
    },
    async ownedBy(ownerId, given) {
      const wanted = [...new Set(given)];
      const found = wanted.length === 0 ? [] : await uploadRegister.ownedBy(ownerId, wanted, timestamp(clock));
      if (found.length < wanted.length) return undefined;
      return found.toSorted((a, b) => wanted.indexOf(a.id) - wanted.indexOf(b.id));
    },
    async keep(attachments) {
      if (attachments.length > 0) await uploadRegister.keep(attachments.map(({ id }) => id));
    },
    async discard(user, id) {
      if (!mayUse(user, 'ticketing')) return fail('forbidden');
      await uploadRegister.expire(user.id, id, timestamp(clock));
      await removeExpired();
      return ok();
    },
  };
}
