import { performance } from 'node:perf_hooks';
import { openInstallation } from '~/composition/installation';
import { DAY, HOUR } from '~/domain/shared/clock';
import type { Client } from '../support/http-client';
import { ALPENKABEL, message, newTicket, NORDWIRE } from '../support/portal-fixtures';
import { startServerProcess } from '../support/server';
import { ACCOUNTS, signedIn } from '../support/sign-in';
import { median, report } from './report';

const SIZES = [10_000, 100_000];
const TICKETS_A_DAY = 50;
/** Older ones are closed: a desk's history grows, and its open work does not. */
const OPEN_DAYS = 10;
const RUNS = 21;
const PAGES = {
  'A view': 'list?view=us',
  'A search for a serial number': 'list?text=S-4711',
  'A search for words in a fiftieth of all tickets': 'list?text=blade+jams',
  'A report of 30 days by customer': 'reports?by=organization',
};
const PARTS = ['Blade', 'Belt', 'Sensor', 'Gripper', 'Press', 'Display', 'Motor', 'Guide', 'Seal', 'Valve'];
const FAULTS = ['jams', 'slips', 'overheats', 'rattles', 'leaks'];
const NOBODY = { idToken: () => '' };

const server = await startServerProcess();
const installation = await openInstallation({ environment: server.environment });
const [store, transactions] = [installation.get('ticketStore'), installation.get('transactions')];

async function addTicket(index: number) {
  const ageMs = (index / TICKETS_A_DAY + 0.2) * DAY;
  const at = (hours: number) => new Date(Date.now() - ageMs + hours * HOUR).toISOString();
  const { id } = await store.open(
    NOBODY,
    newTicket(
      message(`opening-${index}`, { at: at(0), text: `It shows E-${index % 900} after the change of shift.` }),
      {
        subject: `${PARTS[index % 10]} ${FAULTS[Math.floor(index / 10) % 5]}`,
        organization: index % 2 ? ALPENKABEL : NORDWIRE,
        machine: { name: `CS ${200 + (index % 7)}`, serialNumber: `S-${index % 9000}` },
      },
    ),
  );
  if (ageMs < OPEN_DAYS * DAY) return;
  const reply = message(`reply-${index}`, { at: at(2), author: { id: 'demo-employee', name: 'Lea Amstutz' } });
  await store.append(NOBODY, id, 0, { ...reply, isFromStaff: true, newStatus: 'closed' });
}

async function timeOf(client: Client, page: string) {
  const times = [];
  for (let run = 0; run < 2 * RUNS; run++) {
    const start = performance.now();
    const { status, text } = await client.send(`/en/mykomax/tickets/${page}`);
    times.push(performance.now() - start);
    if (status !== 200 || !text.includes('<tbody><tr')) throw new Error(`${page} answered ${status}, with no rows`);
  }
  return median(times.slice(RUNS));
}

try {
  const times: number[][] = [];
  let count = 0;
  for (const size of SIZES) {
    while (count < size)
      await transactions.atomically(async () => {
        for (let added = 0; added < 100; added++) await addTicket(count++);
      });
    await installation.get('caseKeeper').catchUp();
    const employee = await signedIn(server, ACCOUNTS.employee);
    times.push([]);
    for (const page of Object.values(PAGES)) times.at(-1)!.push(await timeOf(employee, page));
  }
  for (const [index, name] of Object.keys(PAGES).entries()) {
    const [small, large] = times.map((row) => row[index]!) as [number, number];
    const figure = `${(large / small).toFixed(1)} × (${small.toFixed(0)} and ${large.toFixed(0)} ms)`;
    report(name, '3 × at most', figure, large <= 3 * small);
  }
} finally {
  await installation.close();
  await server.stop();
}
