// It reads the server's peak memory from /proc, so it needs Linux.
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { OWN_MACHINE } from '../support/portal-fixtures';
import { removeFolder, scratchFolder, writeFiles } from '../support/scratch';
import { startServerProcess, type TestServer } from '../support/server';
import { median, report } from './report';

const [MACHINES, DOCUMENTS, RANGES] = [50_000, 20_000, 2000];
const FILE_MB = 500;
const RUNS = 101;
const RESET_PEAK = '5';

const folder = scratchFolder({ 'small.pdf': 'small', 'large.bin': '' });
const [demo, large] = [await startServerProcess(), await startServerProcess()];

async function bring(table: string, header: string, rows: string[]) {
  writeFiles(folder, { 'list.csv': [header, ...rows].join('\n') });
  const start = performance.now();
  const { code, stderr } = await large.command('import', table, join(folder, 'list.csv'));
  if (code !== 0) throw new Error(stderr);
  console.log(`Imported ${rows.length} ${table} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

async function timeOf(server: TestServer) {
  const start = performance.now();
  const { text } = await server.client().send(`/m/${OWN_MACHINE}`);
  if (!text.includes('cs-200-rev-b-manual')) throw new Error('The record lacks its manual');
  return performance.now() - start;
}

/** All of the scanned machine's model: most with a declaration of their own, and a wiring diagram for each 25. */
async function fill() {
  const serial = (index: number) => `100-00-${index}`;
  const times = (length: number, row: (index: number) => string) => Array.from({ length }, (_, index) => row(index));
  await bring(
    'machines',
    'Serial number,Model,Organization',
    times(MACHINES, (index) => `${serial(index)},CS 200,Nordwire Oy`),
  );
  truncateSync(join(folder, 'large.bin'), FILE_MB * 2 ** 20);
  await bring('documents', 'Model,Serial numbers,Kind,Title,File,Audience', [
    ...times(
      DOCUMENTS - RANGES,
      (index) => `CS 200,${serial(index)},declaration,Declaration ${index},small.pdf,public`,
    ),
    ...times(
      RANGES,
      (index) =>
        `CS 200,${serial(index * 25)}..${serial(index * 25 + 24)},wiring diagram,Wiring ${index},small.pdf,public`,
    ),
    'CS 200,,software,Large,large.bin,public',
  ]);
}

async function growthWhileServing(address: string) {
  const processFile = (name: string) => `/proc/${large.process.child.pid}/${name}`;
  const megabytesOf = (field: string) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(processFile('status'), 'utf8'))![1]) / 1024;
  const before = megabytesOf('VmRSS');
  writeFileSync(processFile('clear_refs'), RESET_PEAK);
  let bytes = 0;
  for await (const chunk of (await fetch(large.origin + address)).body!) bytes += chunk.length;
  if (bytes < FILE_MB * 2 ** 20) throw new Error(`${address} ended after ${bytes} bytes`);
  return megabytesOf('VmHWM') - before;
}

try {
  await fill();
  const pairs = [];
  for (let run = 0; run < 2 * RUNS; run++) pairs.push([await timeOf(demo), await timeOf(large)]);
  const [few, many] = [0, 1].map((side) => median(pairs.slice(RUNS).map((pair) => pair[side]!))) as [number, number];
  report(
    'A record, against the demo',
    '2 × at most',
    `${(many / few).toFixed(2)} × (${few.toFixed(1)} and ${many.toFixed(1)} ms)`,
    many <= 2 * few,
  );

  const file = /href="([^"]+large\.bin)"/.exec((await large.client().send(`/m/${OWN_MACHINE}`)).text)![1]!;
  for (const [name, address] of [
    ['the file', file],
    ['the download of all', `/m/${OWN_MACHINE}/documents.zip`],
  ] as const) {
    const growth = await growthWhileServing(address);
    report(
      `Peak memory while serving ${name}`,
      `under ${FILE_MB / 5} MB more`,
      `${growth.toFixed(0)} MB more`,
      growth < FILE_MB / 5,
    );
  }
} finally {
  await Promise.all([demo.stop(), large.stop()]);
  removeFolder(folder);
}
