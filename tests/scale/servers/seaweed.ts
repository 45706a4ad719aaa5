import { join } from 'node:path';
import { createS3Store } from '~/adapters/storage/s3/s3-store';
import { createBucket, S3_KEYS } from '../../support/file-stores';
import { freePort, startProgram } from '../../support/processes';
import { removeFolder, scratchFolder } from '../../support/scratch';
import { programPath } from './programs';
import { untilAnswering } from './until-answering';

const PORTS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/** A throwaway S3 server on loopback, which checks signatures. */
export async function startSeaweed() {
  const credentials = [{ accessKey: S3_KEYS.accessKeyId, secretKey: S3_KEYS.secretAccessKey }];
  const identities = [{ name: 'test', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  const folder = scratchFolder({ 's3.json': JSON.stringify({ identities }) });
  const ports = await Promise.all(PORTS.map(() => freePort()));
  const flags = {
    ...Object.fromEntries(PORTS.map((name, index) => [name, ports[index]])),
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.electionTimeout': '1s',
    'master.volumeSizeLimitMB': 64,
    // Each bucket takes several volumes.
    'volume.max': 200,
    'volume.minFreeSpace': '200MiB',
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    'filer.localSocket': join(folder, 'filer.sock'),
    's3.port.iceberg': 0,
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const server = startProgram(programPath('weed'), ['-logtostderr', 'server', ...args], { cwd: folder });

  const endpoint = `http://127.0.0.1:${ports[0]}`;
  await untilAnswering(server, async () =>
    createS3Store(await createBucket(endpoint)).put('ready', Buffer.alloc(10_000)),
  );
  return { endpoint, stop: () => server.stop('SIGKILL').then(() => removeFolder(folder)) };
}
