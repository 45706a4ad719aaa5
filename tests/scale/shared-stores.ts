import { join } from 'node:path';
import { createBucket } from '../support/file-stores';
import { millwright, type Environment } from '../support/processes';
import { removeFolder, scratchFolder } from '../support/scratch';
import { copySeededData } from '../support/seeded-data';
import { createPostgresDatabase } from '../support/test-installation';

/** The settings for an empty database and an empty bucket. */
export async function emptyStores(postgresUrl = process.env.TEST_DATABASE_URL!) {
  const { endpoint, bucket, accessKeyId, secretAccessKey } = await createBucket();
  return {
    DATABASE_URL: await createPostgresDatabase(postgresUrl),
    S3_ENDPOINT: endpoint,
    S3_BUCKET: bucket,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  };
}

/** Backs one installation up and restores it into another, as a maintainer would. */
export async function moveData(from: Environment, to: Environment): Promise<void> {
  const folder = scratchFolder();
  const file = join(folder, 'backup.tar.gz');
  for (const [command, environment] of [
    ['backup', from],
    ['restore', to],
  ] as const) {
    const { code, stderr } = await millwright([command, file], { DATA_DIR: folder, ...environment });
    if (code !== 0) throw new Error(stderr);
  }
  removeFolder(folder);
}

export async function storesWithDemo(postgresUrl?: string) {
  const [stores, folder] = [await emptyStores(postgresUrl), scratchFolder()];
  await copySeededData(folder);
  await moveData({ DATA_DIR: folder }, stores);
  removeFolder(folder);
  return stores;
}
