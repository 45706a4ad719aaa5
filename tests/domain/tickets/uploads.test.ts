import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { detectFileKind } from '~/adapters/storage/detect-file-kind';
import { randomIds } from '~/adapters/system/random-ids';
import { attachmentName } from '~/domain/tickets/upload-names';
import { createUploads, UPLOAD_LIMIT } from '~/domain/tickets/uploads';
import { fakeClock } from '../../support/fakes';
import { heic, jpeg, mp4 } from '../../support/portal-fixtures';
import { memoryFileStore } from '../media/memory-file-store';
import { memoryRateLimits } from '../shared/memory-rate-limits';

const MEGABYTE = 2 ** 20;
const clock = fakeClock();
const [fileStore, rateLimits] = [memoryFileStore(), memoryRateLimits(clock)];
const uploadRegister = {
  add: vi.fn(),
  ownedBy: vi.fn(),
  keep: vi.fn(),
  expire: vi.fn(),
  expiredBy: vi.fn(),
  remove: vi.fn(),
};
const uploads = createUploads(
  { uploadRegister, detectFileKind, fileStore, rateLimits, clock, ids: randomIds },
  { largestBytes: MEGABYTE, mimeTypes: ['image/jpeg', 'image/heic', 'video/mp4'] },
);

const customer = (id: string) => ({ id, services: ['ticketing' as const] });

const storedFiles = () => [...fileStore.files.keys()];

async function* inChunks(bytes: Uint8Array, fault?: Error) {
  for (let start = 0; start < bytes.length; start += 3000) yield bytes.subarray(start, start + 3000);
  if (fault) throw fault;
}
const receive = (bytes: Uint8Array, fault?: Error) =>
  uploads.receive(customer('nora'), { fileName: 'a.jpg', body: inChunks(bytes, fault) });

async function received(bytes: Uint8Array) {
  const upload = await receive(bytes);
  if (!upload.ok) throw new Error(upload.error);
  return upload.value;
}

describe('an upload', () => {
  it.each([
    ['tooLarge', mp4(MEGABYTE + 1)],
    ['wrongKind', Buffer.from('<html><script>alert(1)</script>')],
    ['wrongKind', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
    ['wrongKind', Buffer.from('%PDF-1.7')],
    ['empty', Buffer.alloc(0)],
  ])('that is refused as %s leaves nothing behind', async (error, bytes) => {
    const before = storedFiles();
    expect(await receive(bytes)).toEqual({ ok: false, error });
    expect(storedFiles()).toEqual(before);
  });

  it('is refused to someone without the ticket service', async () => {
    const file = { fileName: 'a.jpg', body: inChunks(jpeg()) };
    expect(await uploads.receive({ id: 'nora', services: [] }, file)).toEqual({ ok: false, error: 'forbidden' });
  });

  it('that breaks off leaves nothing behind', async () => {
    const before = storedFiles();
    await expect(receive(mp4(50_000), new Error('Connection lost'))).rejects.toThrow('Connection lost');
    expect(storedFiles()).toEqual(before);
  });

  it('is judged by its content, up to the last allowed byte', async () => {
    expect(await received(mp4(MEGABYTE))).toMatchObject({ mimeType: 'video/mp4', size: MEGABYTE });
    expect(await received(heic())).toMatchObject({ mimeType: 'image/heic' });
  });

  it('is refused past the hourly limit', async () => {
    for (let count = 0; count < UPLOAD_LIMIT.attempts; count++) await rateLimits.take(UPLOAD_LIMIT, 'nora');
    expect(await receive(jpeg())).toEqual({ ok: false, error: 'tooOften' });
  });
});

describe("an attachment's name", () => {
  it.each([
    ['故障 Störung.jpg', '故障 Störung.jpg'],
    ['Sto\u0308rung.JPEG', 'Störung.JPEG'],
    ['C:\\photos\\IMG_1.HEIC', 'IMG_1.HEIC'],
    ['page.html', 'page.html.jpg'],
    ['a\r\n\u202Eb.png', 'ab.png'],
    ['', 'upload.jpg'],
  ])('%j becomes %j', (given, name) => expect(attachmentName(given, 'jpg')).toBe(name));

  it('is always short, and free of folders and control characters', () => {
    const names = fc.string({ unit: 'binary', maxLength: 400, size: 'max' });
    fc.assert(
      fc.property(names, (given) => {
        expect(attachmentName(given, 'jpg')).toMatch(/^[^/\\\p{Cc}]{1,196}\.\w{3,4}$/u);
      }),
      { seed: 9 },
    );
  });
});

it('a mailed file has the same limit of size', async () => {
  const file = { fileName: 'plc.log', bytes: new Uint8Array(MEGABYTE + 1) };
  expect(await uploads.receiveMailed('nora', file)).toEqual({ ok: false, error: 'tooLarge' });
});

it('an employee uploads documents too, but no program', async () => {
  const upload = (fileName: string, isEmployee: boolean) =>
    uploads.receive({ ...customer('lea'), isEmployee }, { fileName, body: inChunks(Buffer.from('E42 blade lock')) });
  expect(await upload('plc.log', true)).toMatchObject({ value: { fileName: 'plc.log', size: 14 } });
  for (const refused of [await upload('fix.bat', true), await upload('plc.log', false)])
    expect(refused).toEqual({ ok: false, error: 'wrongKind' });
});
