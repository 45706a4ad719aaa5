// How much the server's memory grows while it takes a 100 MB video. It reads the peak from /proc, so it needs Linux.
import { readFileSync, writeFileSync } from 'node:fs';
import { mp4 } from '../support/portal-fixtures';
import { startServerProcess } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

const MEGABYTE = 2 ** 20;
const TARGET_MB = 60;
const ROUNDS = 3;
const RESET_PEAK = '5';

const server = await startServerProcess();
const processFile = (name: string) => `/proc/${server.process.child.pid}/${name}`;
const megabytesOf = (field: 'VmRSS' | 'VmHWM') =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(processFile('status'), 'utf8'))![1]) / 1024;

try {
  const client = await signedIn(server, ACCOUNTS.customer);
  const body = mp4(100 * MEGABYTE);
  const before = megabytesOf('VmRSS');
  writeFileSync(processFile('clear_refs'), RESET_PEAK);
  console.log(`Resident before: ${before.toFixed(0)} MB`);

  for (let round = 1; round <= ROUNDS; round++) {
    const start = performance.now();
    const { status, text } = await client.send('/api/uploads?name=video.mp4', { body });
    if (status !== 201) throw new Error(`The upload was answered with ${status}: ${text}`);
    const seconds = (performance.now() - start) / 1000;
    const growth = megabytesOf('VmHWM') - before;
    console.log(`Upload ${round} of 100 MB: ${seconds.toFixed(1)} s, peak growth so far ${growth.toFixed(1)} MB`);
    if (growth >= TARGET_MB) process.exitCode = 1;
  }
  console.log(`Target: under ${TARGET_MB} MB`);
} finally {
  await server.stop();
}
