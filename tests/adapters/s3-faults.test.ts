import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { createS3Store } from '~/adapters/storage/s3/s3-store';
import { PART_BYTES } from '~/adapters/storage/s3/upload';
import { mockNetwork } from '../services/under-msw';
import { S3_KEYS } from '../support/file-stores';

const OBJECT = 'https://s3.example.com/bucket/key';
const files = createS3Store({ endpoint: 'https://s3.example.com/', bucket: 'bucket', region: 'eu-1', ...S3_KEYS });
const network = mockNetwork();
const fault = (code: string, status: number) => HttpResponse.xml(`<Error><Code>${code}</Code></Error>`, { status });

it('tries again when the store is busy or the connection breaks', async () => {
  const answers = [fault('SlowDown', 503), HttpResponse.error(), new HttpResponse()];
  network.use(http.put(OBJECT, () => answers.shift()));
  expect([await files.put('key', Buffer.from('text')), answers]).toEqual([4, []]);
});

it.each([
  ['NoSuchBucket', 404],
  ['SignatureDoesNotMatch', 403],
])('does not take %s for a missing file', async (code, status) => {
  network.use(http.get(OBJECT, () => fault(code, status)));
  await expect(files.get('key')).rejects.toMatchObject({
    name: 'ServiceUnavailable',
    message: expect.stringContaining(code),
  });
});

it('gives up an upload whose completion fails behind a 200', async () => {
  const aborted: string[] = [];
  network.use(
    http.post(OBJECT, ({ request }) =>
      request.url.includes('uploadId')
        ? fault('InternalError', 200)
        : HttpResponse.xml('<R><UploadId>7</UploadId></R>'),
    ),
    http.put(OBJECT, () => new HttpResponse(null, { headers: { etag: '"a"' } })),
    http.delete(OBJECT, ({ request }) => {
      aborted.push(request.url);
      return new HttpResponse(null, { status: 204 });
    }),
  );
  await expect(files.put('key', Buffer.alloc(PART_BYTES))).rejects.toThrow('InternalError');
  expect(aborted).toEqual([`${OBJECT}?uploadId=7`]);
});
