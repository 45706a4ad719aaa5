import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServerProcess } from '../support/server';
import { MANY_ENQUIRIES, sendEnquiry } from '../support/writes';

const MACHINES = 20_000;

const machines = (version: string) =>
  [
    'Serial number,Model,Organization,Location,Software version',
    ...Array.from({ length: MACHINES }, (_, number) => `B-${number},CS 200,Bench Works,Hall ${number % 20},${version}`),
  ].join('\n');
const folder = scratchFolder({ '1.csv': machines('1.0'), '2.csv': machines('2.0'), '3.csv': machines('3.0') });
const server = await startServerProcess('embedded', { ...MANY_ENQUIRIES, PAGE_CACHE_LIFETIME_MS: '3600000' });

async function importMachines(file: string): Promise<void> {
  const { code, stderr } = await server.command('import', 'machines', join(folder, file), '--create-organizations');
  if (code !== 0) throw new Error(stderr);
}

/** Asks for a cached page again and again for as long as `work` lasts. */
async function measure(name: string, work: Promise<unknown>, withEnquiries: boolean) {
  let isOver = false;
  const times: number[] = [];
  const visitor = async () => {
    while (!isOver) {
      const start = performance.now();
      await server.client().send('/en/company');
      times.push(performance.now() - start);
      await pause(10);
    }
  };
  const enquirer = async () => {
    while (withEnquiries && !isOver) {
      if (!(await sendEnquiry(server.client()))) throw new Error('An enquiry was refused.');
      await pause(300);
    }
  };
  await Promise.all([work.finally(() => (isOver = true)), visitor(), enquirer()]);
  const at = (share: number) =>
    Number(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]!.toFixed(1));
  return { while: name, 'median ms': at(0.5), 'p95 ms': at(0.95), 'slowest ms': at(1) };
}

try {
  await importMachines('1.csv');
  await measure('warming up', pause(2000), true);
  console.log(`A cached page on SQLite; an import updates ${MACHINES} machines`);
  console.table([
    await measure('enquiries arrive', pause(4000), true),
    await measure('an import runs', importMachines('2.csv'), false),
    await measure('both', importMachines('3.csv'), true),
  ]);
} finally {
  await server.stop();
  removeFolder(folder);
}
