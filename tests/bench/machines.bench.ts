import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import type { Client } from '../support/http-client';
import { OWN_MACHINE } from '../support/portal-fixtures';
import { removeFolder, scratchFolder, writeFiles } from '../support/scratch';
import { MODES, startServerProcess, type Mode } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';

const SIZES = [2000, 20_000];
const RUNS = 41;
/** The last two search or count, and may grow a little. */
const PAGES = [
  `inventory/${OWN_MACHINE}`,
  'tickets/newticket',
  `tickets/newticket?machine=${OWN_MACHINE}`,
  'tickets/newticket?find=B-1234',
  'inventory',
];
const BOUNDED_PAGES = 3;
const TOLERATED_GROWTH = { bytes: 1.02, ms: 2 };

function sheetOf(size: number): string {
  const rows = Array.from(
    { length: size },
    (_, index) => `B-${index},CS 200,Alpenkabel AG,Hall ${index % 400},Cell ${index}`,
  );
  return ['Serial number,Model,Organization,Location,Name', ...rows].join('\n');
}

async function measure(client: Client, page: string, runs = RUNS) {
  const times: number[] = [];
  let bytes = 0;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const reply = await client.send(`/en/mykomax/${page}`);
    times.push(performance.now() - start);
    if (reply.status !== 200) throw new Error(`${page} answered ${reply.status}`);
    bytes = reply.bytes.length;
  }
  return { page, bytes, ms: Number(times.toSorted((a, b) => a - b)[Math.floor(runs / 2)]!.toFixed(1)) };
}

async function measureIn(mode: Mode) {
  const folder = scratchFolder();
  const server = await startServerProcess(mode);
  try {
    const rows = [];
    for (const machines of SIZES) {
      writeFiles(folder, { 'machines.csv': sheetOf(machines) });
      const { code, stderr } = await server.command('import', 'machines', join(folder, 'machines.csv'));
      if (code !== 0) throw new Error(stderr);
      // A remote store's list is kept for each sign-in, so a new one sees the import at once.
      const client = await signedIn(server, ACCOUNTS.customer);
      const first = await measure(client, PAGES[0]!, 1);
      console.log(`${mode}, ${machines} machines: the first page after signing in took ${first.ms} ms`);
      for (const page of PAGES) await measure(client, page);
      for (const page of PAGES) rows.push({ mode, machines, ...(await measure(client, page)) });
    }
    return rows;
  } finally {
    await server.stop();
    removeFolder(folder);
  }
}

for (const mode of MODES) {
  const rows = await measureIn(mode);
  console.log(`Customer pages by the size of one organization's inventory, median of ${RUNS} requests`);
  console.table(rows);

  for (const [index, small] of rows.slice(0, BOUNDED_PAGES).entries()) {
    const large = rows[index + PAGES.length]!;
    if (large.bytes <= small.bytes * TOLERATED_GROWTH.bytes && large.ms <= small.ms * TOLERATED_GROWTH.ms) continue;
    console.error(`${small.page} grows with the inventory in ${mode} mode.`);
    process.exitCode = 1;
  }
}
