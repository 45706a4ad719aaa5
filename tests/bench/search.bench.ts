// Asks the built server over loopback, one request at a time, and fails past the budget.
import { cpus } from 'node:os';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServerProcess } from '../support/server';
import { generatedProducts } from './generated-products';

const PRODUCTS = Number(process.argv[2] ?? 5000);
const BUDGET_MS = 20;
const ROUNDS = 25;

/** Several of these match every generated product. */
function queriesOf(round: number): [localeCode: string, query: string][] {
  const model = 1 + ((round * 197) % PRODUCTS);
  const english = [
    `GX ${model}`,
    `gx${model}`,
    `GX-${model}`,
    'gx',
    'cr',
    'crimping',
    'crimpnig',
    'machine',
    'battery cable',
    'testing machine for data lines',
    `series ${1 + (model % 99)}`,
    'dividend',
  ];
  const german = ['maschine', 'prufmaschine', 'kabel', `grösse ${model % 97}`];
  return [
    ...english.map((query): [string, string] => ['en', query]),
    ...german.map((query): [string, string] => ['de', query]),
  ];
}

const rounded = (figure = 0): number => Number(figure.toFixed(1));
const folder = scratchFolder({ 'products.csv': await generatedProducts(PRODUCTS) });
const server = await startServerProcess();

async function ask(route: string, localeCode: string, query: string): Promise<{ ms: number; total: number }> {
  const started = performance.now();
  const reply = await server.client().send(`/api/search-proxy/${route}`, { json: { localeCode, query } });
  return { total: (reply.json() as { total: number }).total, ms: performance.now() - started };
}

async function measure(route: string) {
  const times: number[] = [];
  for (const [localeCode, query] of Array.from({ length: ROUNDS }, (_, round) => queriesOf(round)).flat()) {
    const { ms, total } = await ask(route, localeCode, query);
    if (!(total > 0)) throw new Error(`Nothing was found for "${query}"`);
    times.push(ms);
  }
  const sorted = times.toSorted((one, other) => one - other);
  const percentile = (share: number): number => rounded(sorted[Math.ceil(share * sorted.length) - 1]);
  return {
    route,
    requests: times.length,
    medianMs: percentile(0.5),
    p95Ms: percentile(0.95),
    slowestMs: percentile(1),
  };
}

try {
  await server.command('import', 'products', join(folder, 'products.csv'), '--publish-new');
  const giveUpAt = Date.now() + 30_000;
  while ((await ask('search', 'en', 'gx')).total < PRODUCTS) {
    if (Date.now() > giveUpAt) throw new Error('The imported products did not reach the index');
  }
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; the demo and ${PRODUCTS} products`);
  console.log(
    `First query of a locale, which builds its index: ${Math.round((await ask('search', 'de', 'gx')).ms)} ms`,
  );
  const figures = [await measure('search'), await measure('suggest')];
  console.table(figures);
  if (figures.some(({ p95Ms }) => p95Ms > BUDGET_MS)) {
    console.error(`Over the budget of ${BUDGET_MS} ms at the 95th percentile`);
    process.exitCode = 1;
  }
} finally {
  await server.stop();
  removeFolder(folder);
}
