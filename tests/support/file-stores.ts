import { randomUUID } from 'node:crypto';
import { createS3Client, type S3Options } from '~/adapters/storage/s3/s3-client';
import type { FileStore } from '~/domain/media/file-store';

export const S3_KEYS = { accessKeyId: 'test', secretAccessKey: 'only-for-tests' };

/** A new, empty bucket on that server. */
export async function createBucket(endpoint: string): Promise<S3Options> {
  const options = { endpoint, bucket: `test-${randomUUID()}`, region: 'us-east-1', ...S3_KEYS };
  await createS3Client(options).send({ method: 'PUT' });
  return options;
}

export async function keysIn(files: FileStore, prefix = ''): Promise<string[]> {
  const keys: string[] = [];
  for await (const key of files.keys(prefix)) keys.push(key);
  return keys.toSorted();
}

export async function textOf(files: FileStore, key: string): Promise<string> {
  return new Response((await files.get(key))?.body).text();
}
