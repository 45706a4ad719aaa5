// Asks for 50,000 distinct addresses, which fill both caches many times over, and watches the server's memory.
import { applyLoad } from './load';
import { startSite } from './measured-servers';

const ADDRESSES = Number(process.argv[2] ?? 50_000);
const STEPS = 10;
const BUDGET = { megabytes: 400, growthInSecondHalf: 1.1 };
const PRODUCT_PAGE = '/en/products/wire-processing/crimping/cp-40';

const KINDS = [
  (number: number) => `${PRODUCT_PAGE}?n=${number}`,
  (number: number) => `${PRODUCT_PAGE}.data?n=${number}`,
  (number: number) => `/en/products/unknown-${number}`,
  (number: number) => `/de/unknown-${number}.data`,
  (number: number) => `/unknown-${number}`,
];

const site = await startSite({ NODE_OPTIONS: process.env.NODE_OPTIONS ?? '' });
const readings: number[] = [];
let asked = 0;
for (let step = 1; step <= STEPS; step++) {
  await applyLoad({
    origin: site.origin,
    next: () => (asked < (ADDRESSES * step) / STEPS ? KINDS[asked % KINDS.length]!(asked++) : undefined),
    isExpected: (status) => [200, 302, 404].includes(status),
  });
  readings.push(Math.round((await site.usage()).megabytes));
  console.log(`${asked} addresses: ${readings.at(-1)} MB resident`);
}
await site.stop();

const peak = Math.max(...readings);
const growth = peak / Math.max(...readings.slice(0, STEPS / 2));
console.log(`Node ${process.version}: at most ${peak} MB, ${growth.toFixed(2)} times the most of the first half`);
if (peak >= BUDGET.megabytes || growth > BUDGET.growthInSecondHalf) {
  console.error(`MISSED: the budget is ${BUDGET.megabytes} MB and ${BUDGET.growthInSecondHalf} times.`);
  process.exitCode = 1;
}
