// Loads the product page in interleaved rounds and prints ratios. An address as argument is measured beside it.
import { cpus, loadavg } from 'node:os';
import { createClient } from '../support/http-client';
import { generatedSlug } from './generated-products';
import { applyLoad, assertLoopback } from './load';
import { startReplay, startSite, type MeasuredServer } from './measured-servers';
import { PEER_PAGE, PRODUCT_PAGE, startPeers } from './peers';
import { median, report } from './report';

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

/** How many times as fast the first is, round by round, so that a busy moment strikes both alike. */
function speedAgainst(first: Target, second: Target) {
  const pairs = first.rounds.map((round, index) => [round, second.rounds[index]!] as const);
  return {
    byRate: median(pairs.map(([ours, theirs]) => ours.perSecond / theirs.perSecond)),
    byCpu: median(pairs.map(([ours, theirs]) => theirs.cpuMs / ours.cpuMs)),
  };
}

/** How long a cached page takes while every other connection asks for a page that must be rendered. */
async function waitsBehindRenders({ origin, pathname }: URL): Promise<number[]> {
  const [client, waits] = [createClient(origin), [] as number[]];
  let asked = 0;
  const load = applyLoad({ origin, next: () => (waits.length < 100 ? `${pathname}?n=${asked++}` : undefined) });
  while (waits.length < 100) {
    const started = performance.now();
    await client.send(pathname, { headers: { 'accept-encoding': 'br' } });
    waits.push(performance.now() - started);
  }
  await load;
  return waits;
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
const peers = process.env.WITH_PEERS ? await startPeers() : undefined;
const rivals = peers && { nuxt: await targetAt(peers.nuxt, PEER_PAGE), astro: await targetAt(peers.astro, PEER_PAGE) };
const targets = Object.entries({ bare, cached, rendered, among500, among5000, ...rivals, ...(other && { other }) });

for (const [, target] of targets) await measure(target, WARM_UP.mostMs, WARM_UP.requests);
for (let round = 0; round < ROUNDS; round++) {
  for (const [, target] of targets) target.rounds.push(await measure(target, ROUND_MS));
}
const waits = await waitsBehindRenders(cached.url);
await Promise.all(targets.map(async ([, { server }]) => server?.stop()));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
console.table(
  targets.map(([target, { rounds }]) => ({
    target,
    'requests/s': Math.round(median(rounds.map(({ perSecond }) => perSecond))),
    'CPU ms/request': Number(median(rounds.map(({ cpuMs }) => cpuMs)).toFixed(3)),
  })),
);

function reportRatio(
  name: string,
  target: string,
  { byRate, byCpu }: ReturnType<typeof speedAgainst>,
  isMet: (ratio: number) => boolean,
) {
  // The load generator can be the limit of a rate, so the CPU time must agree.
  report(name, target, `${byRate.toFixed(2)} by rate, ${byCpu.toFixed(2)} by CPU time`, isMet(byRate) && isMet(byCpu));
}

reportRatio(
  'Cached pages a second, against bare `node:http`',
  'at least 0.9',
  speedAgainst(cached, bare),
  (r) => r >= 0.9,
);
reportRatio(
  'Time of a render, 5,000 products against 500',
  'at most 1.2',
  speedAgainst(among500, among5000),
  (r) => r <= 1.2,
);
for (const [name, rival] of Object.entries(rivals ?? {})) {
  reportRatio(`Renders a second, against ${name}`, 'at least 1.5', speedAgainst(rendered, rival), (r) => r >= 1.5);
}
report(
  'A cached page beside 32 connections of renders, median',
  'at most 50 ms',
  `${median(waits).toFixed(0)} ms`,
  median(waits) <= 50,
);
if (other) {
  const [whenCached, whenRendered] = [cached, rendered].map((ours) => speedAgainst(ours, other).byRate.toFixed(2));
  console.log(`Speed against ${other.url.href}: ${whenCached} cached, ${whenRendered} rendered`);
}
