import { expect, open, PHONE, test } from './fixtures';

const BUDGET_BYTES = 25_000;

const PUBLIC_PAGES = [
  '/en',
  'http://brands.localhost/en',
  '/en/contact',
  '/en/support/training',
  '/en/products/wire-processing/crimping',
  '/en/products/wire-processing/crimping/cp-40',
  '/en/compare?p=cs-200&p=cs-400',
  '/en/search?q=crimp',
  '/en/stories',
  '/en/stories/reading-a-force-curve',
  '/en/media-releases',
  '/en/nowhere',
];

test.use({ viewport: PHONE });

test('no kind of public page loads over 25 KB of JavaScript before the visitor acts', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404.*nowhere/);
  // Routing turns the browser's cache off, so each page asks for all that it needs.
  await page.route('**/assets/*', (route) => route.continue());
  const scripts = new Map<string, { encoding?: string; bytes: number }>();
  page.on('response', (response) => {
    const { 'content-type': type, 'content-encoding': encoding, 'content-length': length } = response.headers();
    if (type?.includes('javascript')) scripts.set(response.url(), { encoding, bytes: Number(length) });
  });

  for (const address of PUBLIC_PAGES) {
    scripts.clear();
    await open(page, address.replace('localhost', `localhost:${site.port}`));
    await page.waitForLoadState('networkidle');

    const loaded = [...scripts.values()];
    expect(new Set(loaded.map(({ encoding }) => encoding)), address).toEqual(new Set(['br']));
    const total = loaded.reduce((sum, { bytes }) => sum + bytes, 0);
    expect(total, `${address}: ${JSON.stringify([...scripts])}`).toBeLessThanOrEqual(BUDGET_BYTES);
  }
});
