import { expect, open, PHONE, test } from './fixtures';

const BUDGET_BYTES = 135_000;

const PUBLIC_PAGES = {
  home: '/en',
  'home of another site': 'brands.localhost/en',
  'page with a form': '/en/contact',
  'page with a video': '/en/support/training',
  classification: '/en/products/wire-processing/crimping',
  product: '/en/products/wire-processing/crimping/cp-40',
  comparison: '/en/compare',
  'search results': '/en/search?q=crimp',
  stories: '/en/stories',
  story: '/en/stories/reading-a-force-curve',
  'media releases': '/en/media-releases',
  'page that is not found': '/en/nowhere',
};

test.use({ viewport: PHONE });

for (const [kind, address] of Object.entries(PUBLIC_PAGES)) {
  test(`the ${kind} loads at most 135 KB of JavaScript before the visitor acts`, async ({
    page,
    site,
    expectedErrors,
  }) => {
    if (address === PUBLIC_PAGES['page that is not found']) expectedErrors.push(/status of 404.*nowhere/);
    const scripts = new Map<string, { encoding?: string; bytes: number }>();
    page.on('response', (response) => {
      const { 'content-type': type, 'content-encoding': encoding, 'content-length': length } = response.headers();
      if (type?.includes('javascript')) scripts.set(response.url(), { encoding, bytes: Number(length) });
    });

    await open(page, address.replace(/^(?=\w)([^/]+)/, `http://$1:${site.port}`));
    await page.waitForLoadState('networkidle');

    const loaded = [...scripts.values()];
    expect(new Set(loaded.map(({ encoding }) => encoding))).toEqual(new Set(['br']));
    const total = loaded.reduce((sum, { bytes }) => sum + bytes, 0);
    expect(total, JSON.stringify([...scripts], undefined, 1)).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
