import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkSite } from '~/composition/cli/site/check-site';
import { exportSettings } from '~/composition/cli/site/export-settings';
import { DEMO_DIRECTORY } from '~/composition/package-paths';
import { describeProblem } from '~/domain/transfer/import-report';
import { freePort } from '../../support/processes';
import { ABOUT, folderWith, page, siteWith } from './small-site';

describe('millwright check', () => {
  it('passes the demo, and writes no data', { timeout: 60_000 }, async () => {
    const DATA_DIR = folderWith();
    expect(await checkSite(undefined, { DATA_DIR, LOG_LEVEL: 'none' })).toMatchObject({ ok: true, errors: [] });
    expect(readdirSync(DATA_DIR)).toEqual([]);
  });

  it.each([
    ['/about', []],
    ['/jobs', ['settings.yaml: sites.careersPath: no navigation item has the slug "jobs"']],
  ])('looks the careers path %s up in the navigation', async (path, problems) => {
    const folder = siteWith({
      'settings.yaml': `server: { secret: ${'0123456789abcdef'.repeat(3)} }\ncompany: { name: A }\nsites: { careersPath: ${path} }`,
      'navigation/main.yaml': 'header: { home: page-home, items: [{ link: "page:page-about" }] }\nfooter: {}',
    });
    expect((await checkSite(folder, {})).errors.map(describeProblem)).toEqual(problems);
  });

  it('names a missing brand file, the missing mail server and recipient, and why a service cannot be reached', async () => {
    const folder = siteWith({ 'settings.yaml': 'company: { brand: { icon: gone.svg } }' });
    const PING_URL = `http://127.0.0.1:${await freePort()}`;
    expect(await checkSite(folder, { APP_SECRET: '0123456789abcdef'.repeat(3), PING_URL })).toMatchObject({
      errors: [{ cause: 'there is no file brand/gone.svg' }],
      warnings: [{ cause: expect.stringContaining('SMTP_URL') }, { cause: expect.stringContaining('ENQUIRIES_TO') }],
      services: [{ ok: false, detail: expect.stringContaining('ECONNREFUSED') }],
    });
  });

  it('reports wrong settings, dead paths and unread languages together', async () => {
    const folder = siteWith({
      'settings.yaml': 'server:\n  port: many\n',
      [ABOUT]: page('about', '[Products](/products) [Home](/) [Us](/de/about)\n[Gone](/gone)'),
      'pages/main/page-about/page.yaml': 'countries: [CH]',
    });
    const { ok, errors } = await checkSite(folder, {});
    expect(ok).toBe(false);
    expect(errors.map(describeProblem)).toEqual([
      expect.stringContaining('settings.yaml:2: server.port'),
      "pages/main/page-about/page.yaml:1: the site offers none of the page's languages (en) in CH",
      `${ABOUT}:7: no published page has the address /gone`,
    ]);
  });
});

it('exports the settings without their secrets, and the brand', async () => {
  const folder = folderWith();
  await exportSettings(DEMO_DIRECTORY, folder);
  const settings = readFileSync(join(folder, 'settings.yaml'), 'utf8');
  expect(settings).toContain('name: Veldara');
  expect(settings).not.toMatch(/editor-demo|fair-demo|demo-secret|k7Qm2x/);
  expect(readdirSync(join(folder, 'brand'))).toContain('logo.svg');
});
