import { join } from 'node:path';
import { millwright } from '../support/commands';
import { createBucket } from '../support/file-stores';
import { madeOnce } from '../support/made-once';
import { createPostgresDatabase } from '../support/postgres-databases';
import { type Environment } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { copySeededData } from '../support/seeded-data';

/** The settings for an empty database and an empty bucket. */
export async function emptyStores(postgresUrl = process.env.TEST_DATABASE_URL!) {
  const { endpoint, bucket, accessKeyId, secretAccessKey } = await createBucket(process.env.TEST_S3_ENDPOINT!);
  return {
    DATABASE_URL: await createPostgresDatabase(postgresUrl),
    S3_ENDPOINT: endpoint,
    S3_BUCKET: bucket,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  };
}

async function run(command: 'backup' | 'restore', folder: string, environment: Environment): Promise<void> {
  const scratch = scratchFolder();
  const { code, stderr } = await millwright([command, join(folder, 'backup.tar.gz')], {
    DATA_DIR: scratch,
    ...environment,
  });
  removeFolder(scratch);
  if (code !== 0) throw new Error(stderr);
}

/** Backs one installation up and restores it into another, as a maintainer would. */
export async function moveData(from: Environment, to: Environment): Promise<void> {
  const folder = scratchFolder();
  await run('backup', folder, from);
  await run('restore', folder, to);
  removeFolder(folder);
}

async function backTheDemoUpTo(folder: string): Promise<void> {
  await copySeededData(folder);
  await run('backup', folder, { DATA_DIR: folder });
}

export async function storesWithDemo(postgresUrl?: string) {
  const stores = await emptyStores(postgresUrl);
  await run('restore', await madeOnce('backup', ['demo'], backTheDemoUpTo), stores);
  return stores;
}
