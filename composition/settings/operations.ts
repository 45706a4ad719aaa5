import { z } from 'zod';
import { group, section, text, webAddress, wholeNumber } from './section';

const needed = (what: string): z.ZodType<string> => z.string({ error: `expected ${what}` }).min(1);

export const operationsSettings = section(
  {
    /** Without it, files are kept in the data folder. */
    storage: z
      .strictObject({
        endpoint: webAddress,
        bucket: needed("the bucket's name"),
        region: text.default('us-east-1'),
        accessKeyId: needed('the id of an access key'),
        secretAccessKey: needed("the access key's secret"),
      })
      .optional(),
    /** Served on a port of their own, or at `/metrics` to the bearer of the token, or not at all. */
    metrics: group({
      port: wholeNumber(1, 65_535).optional(),
      host: text.default('127.0.0.1'),
      token: z.string().min(16, { error: 'expected at least 16 characters' }).optional(),
    }),
    /** How long a stopping instance still takes requests, so that a load balancer can see that it is not ready. */
    drainDelayMs: wholeNumber(0).default(0),
    shutdownGraceMs: wholeNumber(0).default(10_000),
  },
  {
    environment: {
      S3_ENDPOINT: 'storage.endpoint',
      S3_BUCKET: 'storage.bucket',
      S3_REGION: 'storage.region',
      S3_ACCESS_KEY_ID: 'storage.accessKeyId',
      S3_SECRET_ACCESS_KEY: 'storage.secretAccessKey',
      METRICS_PORT: 'metrics.port',
      METRICS_HOST: 'metrics.host',
      METRICS_TOKEN: 'metrics.token',
      DRAIN_DELAY_MS: 'drainDelayMs',
      SHUTDOWN_GRACE_MS: 'shutdownGraceMs',
    },
    secrets: ['storage.secretAccessKey', 'metrics.token'],
  },
);
