// What public pages cost a browser: the JavaScript fetched before the visitor acts, and Lighthouse's mobile score.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { chromium } from 'playwright';
import { findChromium } from '~/composition/scripts/chromium.js';
import { freePort } from '../support/processes';
import { startSite } from './measured-servers';
import { PEER_PAGE, peersFolder, PRODUCT_PAGE, startPeers } from './peers';
import { median, report } from './report';

const RUNS = 5;
const SCORED = {
  home: '/en',
  classification: '/en/products/wire-processing/crimping',
  product: PRODUCT_PAGE,
  story: '/en/stories/reading-a-force-curve',
};
const READING = [SCORED.home, '/en/company', SCORED.story, '/en/media-releases/annual-results-2025', SCORED.product];
const WORKING = [SCORED.classification, '/en/compare?p=cs-200&p=cs-400', '/en/search?q=crimp'];

const [site, peers, port] = [await startSite({}), await startPeers(), await freePort()];
const browser = await chromium.launch({ executablePath: findChromium(), args: [`--remote-debugging-port=${port}`] });

/** Each script as brotli makes it, since a peer's own server may not compress. */
async function kilobytesAt(address: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  const response = await page.goto(address, { waitUntil: 'networkidle' });
  if (!response?.ok()) throw new Error(`${address} answered ${response?.status()}`);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + brotliCompressSync(body).length, 0);
  await page.close();
  return Math.round(bytes / 100) / 10;
}

async function mostAmong(paths: readonly string[]): Promise<number> {
  let most = 0;
  for (const path of paths) most = Math.max(most, await kilobytesAt(site.origin + path));
  return most;
}

const [reading, working] = [await mostAmong(READING), await mostAmong(WORKING)];
const [nuxt, astro] = [
  await kilobytesAt(peers.nuxt.origin + PEER_PAGE),
  await kilobytesAt(peers.astro.origin + PEER_PAGE),
];
await Promise.all([peers.nuxt.stop(), peers.astro.stop()]);
report('JavaScript on a reading page', 'at most 25 KB', `${reading} KB; Astro ${astro} KB`, reading <= 25);
report('JavaScript on catalogue, comparison and search', `under Nuxt's ${nuxt} KB`, `${working} KB`, working < nuxt);

// Through Node itself, since Vite would try to compile it.
const lighthouse = createRequire(join(await peersFolder(), 'package.json'))('lighthouse/core/index.cjs');
for (const [kind, path] of Object.entries(SCORED)) {
  const [scores, shifts]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const { lhr } = await lighthouse(site.origin + path, { port, onlyCategories: ['performance'] });
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    scores.push(Math.round(lhr.categories.performance.score * 100));
    shifts.push(lhr.audits['cumulative-layout-shift'].numericValue);
  }
  const [score, shift] = [median(scores), median(shifts)];
  report(
    `Lighthouse performance: ${kind}`,
    '100, no layout shift',
    `${score}, shift ${shift.toFixed(3)}`,
    score === 100 && shift === 0,
  );
}

await browser.close();
await site.stop();
