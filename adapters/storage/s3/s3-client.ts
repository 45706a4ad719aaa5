import { setTimeout as pause } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { messageOf, ServiceUnavailable } from '~/domain/shared/faults';
import { textsIn } from './xml';

export interface S3Options {
  readonly endpoint: string;
  readonly bucket: string;
  readonly region: string;
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
}

interface S3Request {
  readonly method: 'GET' | 'HEAD' | 'PUT' | 'POST' | 'DELETE';
  /** Without one, the request is to the bucket. */
  readonly key?: string;
  readonly query?: Record<string, string>;
  readonly headers?: Record<string, string>;
  readonly body?: Uint8Array<ArrayBuffer> | string;
}

export interface S3Client {
  /** Resolves with a success, or with nothing if there is no such object. */
  find(request: S3Request): Promise<Response | undefined>;
  /** Resolves with a success, read to its end. */
  send(request: S3Request): Promise<{ readonly headers: Headers; readonly xml: string }>;
}

const RETRY_PAUSES_MS = [100, 500];
const ANSWER_TIMEOUT_MS = 60_000;

export function storageFault(cause: string): ServiceUnavailable {
  return new ServiceUnavailable('storage', `The file store failed: ${cause}`);
}

export function createS3Client({ endpoint, bucket, ...credentials }: S3Options): S3Client {
  async function attempt({ method, key, query, headers, body }: S3Request): Promise<Response> {
    const url = new URL([endpoint.replace(/\/+$/, ''), bucket, key].filter(Boolean).join('/'));
    url.search = new URLSearchParams(query).toString();
    const signed = await new AwsV4Signer({ ...credentials, service: 's3', url: url.href, method, headers }).sign();
    signed.headers.set('accept-encoding', 'identity');
    // Only the wait for an answer is limited: its body flows at the pace of whoever downloads it.
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), ANSWER_TIMEOUT_MS);
    try {
      return await fetch(url, { method, headers: signed.headers, body, signal: waiting.signal, redirect: 'manual' });
    } catch (error) {
      throw storageFault(messageOf(error instanceof Error && error.cause ? error.cause : error));
    } finally {
      clearTimeout(timer);
    }
  }

  async function withRetries(request: S3Request): Promise<Response> {
    for (const pauseMs of RETRY_PAUSES_MS) {
      const response = await attempt(request).catch(() => undefined);
      if (response && response.status < 500 && response.status !== 429) return response;
      // Reading the error to its end frees the connection.
      await response?.text().catch(() => undefined);
      await pause(pauseMs);
    }
    return attempt(request);
  }

  async function find(request: S3Request): Promise<Response | undefined> {
    const response = await withRetries(request);
    if (response.ok) return response;
    const [code] = textsIn(await response.text(), 'Code');
    // The answer to HEAD has no body to tell a missing object from a missing bucket.
    if (response.status === 404 && (code === 'NoSuchKey' || request.method === 'HEAD')) return undefined;
    throw storageFault(`${request.method} answered ${response.status} ${code ?? response.statusText}`);
  }

  return {
    find,
    async send(request) {
      const response = await find(request);
      if (!response) throw storageFault(`${request.method} answered 404`);
      return { headers: response.headers, xml: await response.text() };
    },
  };
}
