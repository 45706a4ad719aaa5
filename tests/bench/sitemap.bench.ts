// Asks the built server for the sitemap's index and first part, past the page cache, and fails past the budget.
import { cpus } from 'node:os';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServerProcess } from '../support/server';
import { generatedProducts } from './generated-products';

const PRODUCTS = Number(process.argv[2] ?? 5000);
const INDEX_BUDGET_MS = 400;
const ROUNDS = 9;

const folder = scratchFolder({ 'products.csv': await generatedProducts(PRODUCTS) });
const server = await startServerProcess();

async function measure(path: string, expected: string) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    const reply = await fetch(`${server.origin}${path}?round=${round}`);
    const xml = await reply.text();
    times.push(performance.now() - started);
    if (!xml.includes(expected)) throw new Error(`${path} lacks ${expected}`);
  }
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  return { path, fastestMs: sorted[0]!, medianMs: sorted[ROUNDS >> 1]!, slowestMs: sorted.at(-1)! };
}

try {
  await server.command('import', 'products', join(folder, 'products.csv'), '--publish-new');
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; the demo and ${PRODUCTS} products`);
  const index = await measure('/sitemap.xml', '<sitemapindex');
  console.table([index, await measure('/sitemaps/1.xml', '<urlset')]);
  if (index.medianMs > INDEX_BUDGET_MS) {
    console.error(`The index is over its budget of ${INDEX_BUDGET_MS} ms`);
    process.exitCode = 1;
  }
} finally {
  await server.stop();
  removeFolder(folder);
}
