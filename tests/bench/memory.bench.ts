// Asks for 50,000 distinct addresses, which fill both caches many times over, and watches the server's memory.
import { applyLoad } from './load';
import { startSite } from './measured-servers';
import { PRODUCT_PAGE } from './peers';
import { report } from './report';

const ADDRESSES = Number(process.argv[2] ?? 50_000);
const STEPS = 10;
const BUDGET = { megabytes: 200, growthInSecondHalf: 1.1 };

const KINDS = [
  (number: number) => `${PRODUCT_PAGE}?n=${number}`,
  (number: number) => `${PRODUCT_PAGE}.data?n=${number}`,
  (number: number) => `/en/products/unknown-${number}`,
  (number: number) => `/de/unknown-${number}.data`,
  (number: number) => `/unknown-${number}`,
];

const site = await startSite({});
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
const figure = `${peak} MB, ${growth.toFixed(2)} times the first half's peak`;
const isMet = peak <= BUDGET.megabytes && growth <= BUDGET.growthInSecondHalf;
report(`Memory over ${ADDRESSES} distinct addresses`, `flat, at most ${BUDGET.megabytes} MB`, figure, isMet);
