// Loads the product page in interleaved rounds and prints ratios. An address as argument is measured beside it.
import { cpus, loadavg } from 'node:os';
import { createClient } from '../support/http-client';
import { generatedSlug } from './generated-products';
import { applyLoad, assertLoopback } from './load';
import { startReplay, startSite, type MeasuredServer } from './measured-servers';

const PRODUCT_PAGE = '/en/products/wire-processing/crimping/cp-40';
const UNCACHED = { PAGE_CACHE_MEGABYTES: '0' };
const ROUNDS = 5;
const ROUND_MS = 2000;
/** The compiler needs requests, not time, so a slow machine warms up for longer. */
const WARM_UP = { requests: 3000, mostMs: 25_000 };

interface Target {
  readonly url: URL;
  readonly server?: MeasuredServer;
  readonly rounds: { perSecond: number; cpuMs: number }[];
}

async function measure({ url, server }: Target, mostMs: number, mostRequests = Infinity) {
  const cpuMs = async () => (await server?.usage())?.cpuMs ?? NaN;
  const [cpuBefore, started] = [await cpuMs(), performance.now()];
  let asked = 0;
  const next = () =>
    asked++ < mostRequests && performance.now() < started + mostMs ? url.pathname + url.search : undefined;
  const answers = await applyLoad({ origin: url.origin, next });
  return {
    perSecond: (answers * 1000) / (performance.now() - started),
    cpuMs: ((await cpuMs()) - cpuBefore) / answers,
  };
}

async function targetAt(server: MeasuredServer, path: string): Promise<Target> {
  const { url } = await createClient(server.origin).follow(path);
  return { url: new URL(url), server, rounds: [] };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** How many times as fast the first is, round by round, so that a busy moment strikes both alike. */
function speedAgainst(first: Target, second: Target) {
  const pairs = first.rounds.map((round, index) => [round, second.rounds[index]!] as const);
  return {
    byRate: median(pairs.map(([ours, theirs]) => ours.perSecond / theirs.perSecond)),
    byCpu: median(pairs.map(([ours, theirs]) => theirs.cpuMs / ours.cpuMs)),
  };
}

const [otherAddress] = process.argv.slice(2);
if (otherAddress) assertLoopback(otherAddress);
const other: Target | undefined = otherAddress ? { url: new URL(otherAddress), rounds: [] } : undefined;

const generatedPage = `/en/products/${generatedSlug(250)}`;
const cached = await targetAt(await startSite({}), PRODUCT_PAGE);
const reply = await createClient(cached.url.origin).send(PRODUCT_PAGE, { headers: { 'accept-encoding': 'br' } });
const bare = await targetAt(await startReplay(reply), PRODUCT_PAGE);
const rendered = await targetAt(await startSite(UNCACHED), PRODUCT_PAGE);
const among500 = await targetAt(await startSite(UNCACHED, 500), generatedPage);
const among5000 = await targetAt(await startSite(UNCACHED, 5000), generatedPage);
const targets = Object.entries({ bare, cached, rendered, among500, among5000, ...(other && { other }) });

for (const [, target] of targets) await measure(target, WARM_UP.mostMs, WARM_UP.requests);
for (let round = 0; round < ROUNDS; round++) {
  for (const [, target] of targets) target.rounds.push(await measure(target, ROUND_MS));
}
await Promise.all(targets.map(async ([, { server }]) => server?.stop()));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
console.table(
  targets.map(([target, { rounds }]) => ({
    target,
    'requests/s': Math.round(median(rounds.map(({ perSecond }) => perSecond))),
    'CPU ms/request': Number(median(rounds.map(({ cpuMs }) => cpuMs)).toFixed(3)),
  })),
);

function report(name: string, { byRate, byCpu }: ReturnType<typeof speedAgainst>, isMet: (ratio: number) => boolean) {
  // The load generator can be the limit of a rate, so the CPU time must agree.
  const isMissed = !isMet(byRate) || !isMet(byCpu);
  console.log(`${name}: ${byRate.toFixed(2)} by rate, ${byCpu.toFixed(2)} by CPU time${isMissed ? ', MISSED' : ''}`);
  if (isMissed) process.exitCode = 1;
}

report('Speed of a cached page against bare node:http (at least 0.7)', speedAgainst(cached, bare), (r) => r >= 0.7);
report('Time at 5,000 products against 500 (at most 1.2)', speedAgainst(among500, among5000), (r) => r <= 1.2);
if (other) {
  const [whenCached, whenRendered] = [cached, rendered].map((ours) => speedAgainst(ours, other).byRate.toFixed(2));
  console.log(`Speed against ${other.url.href}: ${whenCached} cached, ${whenRendered} rendered`);
}
