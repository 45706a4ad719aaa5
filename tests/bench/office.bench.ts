import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { batchesOf, toJson } from '~/adapters/sql/columns';
import { leadRowOf } from '~/adapters/sql/enquiries/sql-leads';
import type { EnquiryTables } from '~/adapters/sql/enquiries/tables';
import { openInstallation } from '~/composition/installation';
import { OPERATOR } from '~/domain/access/actor';
import { CONTACT, enquiry } from '../support/enquiry-fixtures';
import type { Client } from '../support/http-client';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServerProcess, type TestServer } from '../support/server';
// The office's lists at full size against a tenth of it, and a cached page during an import in the browser.
import { signedIn } from '../support/sign-in';
import { STAFF } from '../support/staff';
import { generatedProducts } from './generated-products';
import { median, report } from './report';

const FULL = { products: 5000, machines: 50_000, leads: 100_000 };
const RUNS = 31;
const LISTS = [
  'products',
  'products?text=gx+47',
  'products?incompleteIn=de&sort=-name',
  'machines',
  'machines?sort=location',
  'machines?text=B-4711',
  'machines?text=works+1',
  'machines/customers',
  'enquiries',
  'enquiries?state=new&sort=sender',
  'enquiries?text=sender4711@',
  'enquiries?text=battery',
];
const WISHES = ['battery cable', 'data lines', 'control cabinets', 'aircraft harnesses'];

async function addLeads({ environment }: TestServer, count: number): Promise<void> {
  const installation = await openInstallation({ environment });
  const database = installation.get('database');
  const leads = Array.from({ length: count }, (_, number) =>
    enquiry(`bench-${number}`, {
      receivedAt: new Date(Date.now() - number * 60_000).toISOString(),
      answers: {
        ...CONTACT,
        email: `sender${number}@example.com`,
        company: `Works ${number % 5000}`,
        message: `We process ${WISHES[number % 4]}, and would like an offer for ${number % 9} machines.`,
      },
    }),
  );
  await database.atomically(async () => {
    for (const batch of batchesOf(leads)) {
      const rows = batch.map(({ receivedAt, answers, ...rest }) => ({
        ...rest,
        received_at: receivedAt,
        answers: toJson(answers),
      }));
      await database.query<EnquiryTables>().insertInto('enquiries').values(rows).execute();
      await database.query<EnquiryTables>().insertInto('leads').values(batch.map(leadRowOf)).execute();
    }
  });
  await installation.close();
}

async function filledOffice(share: number) {
  const server = await startServerProcess('embedded', { PAGE_CACHE_LIFETIME_MS: '3600000' });
  const machines = Array.from(
    { length: FULL.machines * share },
    (_, number) => `B-${number},CS 200,Works ${Math.floor(number / 25)},Hall ${number % 7}`,
  );
  const folder = scratchFolder({
    'products.csv': await generatedProducts(FULL.products * share),
    'machines.csv': ['Serial number,Model,Organization,Location', ...machines].join('\n'),
  });
  for (const [table, flag] of [
    ['products', '--publish-new'],
    ['machines', '--create-organizations'],
  ] as const) {
    const { code, stderr } = await server.command('import', table, join(folder, `${table}.csv`), flag);
    if (code !== 0) throw new Error(stderr);
  }
  removeFolder(folder);
  await addLeads(server, FULL.leads * share);
  return { server, client: await signedIn(server, STAFF.publisher) };
}

async function timeOf(client: Client, address: string): Promise<number> {
  const start = performance.now();
  const { status } = await client.send(address);
  if (status !== 200) throw new Error(`${address} answered ${status}`);
  return performance.now() - start;
}

/** Sends the file as the browser does, and presses each button through the use case behind it. */
async function importInBrowser(
  { server, client }: Awaited<ReturnType<typeof filledOffice>>,
  body: string,
): Promise<void> {
  const installation = await openInstallation({ environment: server.environment });
  const { id } = (
    await client.send('/en/editor/imports/upload?kind=products&name=all.csv', { method: 'POST', body })
  ).json() as { id: string };
  async function settled() {
    for (;;) {
      const run = (await installation.get('importRuns').byId(id))!;
      if (!run.task) return run;
      await pause(200);
    }
  }
  const desk = installation.get('importDesk');
  const read = await settled();
  await desk.act(OPERATOR, read, { intent: 'preview', columns: read.choices.columns });
  await desk.act(OPERATOR, await settled(), { intent: 'apply', published: [] });
  const { state, counts } = await settled();
  await installation.close();
  if (state !== 'applied' || counts.changed !== FULL.products)
    throw new Error(`The import ended as ${state}: ${JSON.stringify(counts)}`);
}

async function visitsDuring(server: TestServer, work: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const over = new AbortController();
  const visiting = async () => {
    while (!over.signal.aborted) {
      times.push(await timeOf(server.client(), '/en/company'));
      await pause(10);
    }
  };
  await Promise.all([work.finally(() => over.abort()), visiting()]);
  return times;
}

const [tenth, full] = [await filledOffice(0.1), await filledOffice(1)];
try {
  for (const list of LISTS) {
    const [small, large]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      small.push(await timeOf(tenth.client, `/en/editor/${list}`));
      large.push(await timeOf(full.client, `/en/editor/${list}`));
    }
    const growth = median(large) / median(small);
    report(
      list,
      'at most 3',
      `${growth.toFixed(1)} (${median(small).toFixed(0)} ms, ${median(large).toFixed(0)} ms)`,
      growth <= 3,
    );
  }

  const changed = Buffer.from(await generatedProducts(FULL.products))
    .toString()
    .replaceAll('without tools', 'in a minute');
  await visitsDuring(full.server, pause(2000));
  const usual = await visitsDuring(full.server, pause(5000));
  const start = performance.now();
  const during = await visitsDuring(full.server, importInBrowser(full, changed));
  const slowing = median(during) / median(usual);
  const figures = `${median(usual).toFixed(1)} ms, ${median(during).toFixed(1)} ms; slowest ${Math.max(...during).toFixed(0)} ms`;
  report('a cached page during an import', 'at most 2', `${slowing.toFixed(1)} (${figures})`, slowing <= 2);
  console.log(`Reading, previewing and applying took ${((performance.now() - start) / 1000).toFixed(0)} s.`);
} finally {
  await Promise.all([tenth.server.stop(), full.server.stop()]);
}
