import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { afterAll, describe, expect, it } from 'vitest';
import { createFolderStore } from '~/adapters/storage/folder-store';
import { createS3Store } from '~/adapters/storage/s3/s3-store';
import { PART_BYTES } from '~/adapters/storage/s3/upload';
import type { FileStore } from '~/domain/media/file-store';
import { createBucket, keysIn, textOf } from '../support/file-stores';
import { removeFolder, scratchFolder } from '../support/scratch';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

// `npm run test:scale` brings a real S3 server.
const s3 = process.env.TEST_S3_ENDPOINT;
const stores: [string, FileStore][] = [
  s3 ? ['S3', createS3Store(await createBucket(s3))] : ['a folder', createFolderStore(folder)],
];

const digest = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

async function* inPieces(bytes: Uint8Array, failure?: Error) {
  for (let start = 0; start < bytes.length; start += 700_001) yield bytes.subarray(start, start + 700_001);
  if (failure) throw failure;
}

describe.each(stores)('files in %s', (_name, files) => {
  it.each([0, 1, PART_BYTES - 1, PART_BYTES, 2 * PART_BYTES + 1])('keeps a stream of %i bytes', async (size) => {
    const key = `sizes/${size}.bin`;
    const bytes = randomBytes(size);
    expect(await files.put(key, inPieces(bytes))).toBe(size);
    const stored = await files.get(key);
    expect([stored?.size, await files.sizeOf(key)]).toEqual([size, size]);
    expect(digest(new Uint8Array(await new Response(stored?.body).arrayBuffer()))).toBe(digest(bytes));
  });

  it('reads a range, and still tells the whole size', async () => {
    await files.put('range', Buffer.from('0123456789'));
    const stored = await files.get('range', { start: 2, end: 4 });
    expect([stored?.size, await new Response(stored?.body).text()]).toEqual([10, '234']);
  });

  it('replaces and removes', async () => {
    for (const text of ['first', 'second']) await files.put('changing/a.txt', Buffer.from(text));
    expect(await textOf(files, 'changing/a.txt')).toBe('second');
    await files.remove('changing/a.txt');
    await files.remove('changing/a.txt');
    expect([await files.get('changing/a.txt'), await files.sizeOf('changing/a.txt')]).toEqual([undefined, undefined]);
  });

  it.each([10, PART_BYTES + 10])('keeps the earlier file when a stream fails after %i bytes', async (size) => {
    const prefix = `${randomUUID()}/`;
    await files.put(`${prefix}old`, Buffer.from('earlier'));
    for (const name of ['old', 'new']) {
      await expect(files.put(prefix + name, inPieces(randomBytes(size), new Error('cut')))).rejects.toThrow('cut');
    }
    expect(await keysIn(files, prefix)).toEqual([`${prefix}old`]);
    expect(await textOf(files, `${prefix}old`)).toBe('earlier');
  });

  it('lists by prefix, beyond one page of a thousand', async () => {
    const keys = Array.from({ length: 1010 }, (_, index) => `many/${index % 10}/${index}`);
    for (let start = 0; start < keys.length; start += 101) {
      await Promise.all(keys.slice(start, start + 101).map((key) => files.put(key, new Uint8Array())));
    }
    expect(await keysIn(files, 'many/')).toEqual(keys.toSorted());
    expect(await keysIn(files, 'many/3/100')).toEqual(['many/3/1003']);
    expect(await keysIn(files, 'nothing/')).toEqual([]);
  });

  it.each(['../outside', '/root', 'a//b', 'a/.b', 'a?acl', ''])('refuses the key "%s"', async (key) => {
    for (const attempt of [files.put(key, new Uint8Array()), files.get(key), files.sizeOf(key), files.remove(key)]) {
      await expect(attempt).rejects.toThrow('Not a valid file key');
    }
  });
});
