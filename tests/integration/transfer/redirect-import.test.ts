import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { EDITOR, granted, OPERATOR } from '~/domain/access/actor';
import { describeProblem } from '~/domain/transfer/import-report';
import { folderWith, siteWith } from '../../adapters/site-folder/small-site';
import { importProducts } from '../../support/product-import';
import { openTestInstallation } from '../../support/test-installation';

const fileOf = (rows: string) => ({ name: 'old.csv', bytes: Buffer.from(`Old address,New address\n${rows}`) });

async function siteOver(source: 'the store' | 'another source') {
  const open = async (options?: Parameters<typeof openTestInstallation>[0]) => {
    const opened = await openTestInstallation(options);
    onTestFinished(() => opened.close());
    return opened;
  };
  const stored = await open();
  await stored.get('siteTransfer').import(OPERATOR, siteWith(), { dryRun: false, prune: false, force: false });
  const installation =
    source === 'the store' ? stored : await open({ overrides: { contentSource: stored.get('content') } });
  await importProducts(installation, 'Name,Classification\nPress,Presses');
  const { get } = installation;
  return {
    get,
    async load(rows: string, options = {}) {
      const report = granted(
        await get('importRedirects')(OPERATOR, fileOf(rows), { dryRun: false, prune: false, ...options }),
      );
      return { ...report, errors: report.errors.map(describeProblem), notices: report.notices?.map(describeProblem) };
    },
    async leadsTo(address: string) {
      const url = new URL(address, 'http://localhost:3000');
      const outcome = await get('reception').arrive({
        url,
        nextRelease: false,
        preferencesFor: () => ({ accepted: ['en'] }),
      });
      const redirect = outcome.kind === 'visit' ? await get('reception').storedRedirect(outcome.visit, url) : outcome;
      return redirect?.kind === 'redirect' && redirect.status === 301 ? redirect.to : undefined;
    },
  };
}

const ROWS = `https://old.example.com/Chi-Siamo.html,/about
/index.php?option=shop&id=12,product:press
/index.php,/products
/?p=7,page:page-about
/de/alt,https://example.org/archiv`;

describe.each(['the store', 'another source'] as const)('redirects, with pages from %s,', (source) => {
  it('lead old addresses on, whatever the order of their parameters and whichever come along', async () => {
    const { load, leadsTo, get } = await siteOver(source);
    expect(await load(ROWS, { dryRun: true })).toMatchObject({ created: 5, errors: [], notices: [] });
    expect(await leadsTo('/chi-siamo.html')).toBeUndefined();
    await load(ROWS);
    const addresses = [
      '/chi-siamo.html',
      '/index.php?id=12&utm_source=Mail&option=shop&x=1',
      '/index.php?id=13',
      '/?p=7',
      '/?p=8',
      '/de/alt',
    ];
    expect(await Promise.all(addresses.map(leadsTo))).toEqual([
      '/en/about',
      '/en/products/presses/press?utm_source=Mail&x=1',
      '/en/products?id=13',
      '/en/about',
      undefined,
      'https://example.org/archiv',
    ]);
    expect(await load(ROWS)).toMatchObject({ created: 0, unchanged: 5 });
    expect((await get('auditTrail').all()).at(-1)).toMatchObject({ action: 'import-redirects', subject: 'old.csv' });
  });

  it('are refused whole for a loop or a target that does not exist', async () => {
    const { load, leadsTo } = await siteOver(source);
    await load('/a,/about');
    const { errors } = await load(
      '/a,/b\n/b,/a\n/c,/abuot\n/d,/products/presses/gone\n/e,page:gone\n/f,/about\n/F/,/products\nold,/about',
    );
    expect(errors).toEqual([
      'old.csv:2, column New address: the redirects form a loop: /a → /en/b → /en/a',
      'old.csv:3, column New address: the redirects form a loop: /b → /en/a → /en/b',
      'old.csv:4, column New address: /abuot does not exist, or is not published',
      'old.csv:5, column New address: /products/presses/gone does not exist, or is not published',
      'old.csv:6, column New address: page:gone does not exist, or is not published',
      'old.csv:8, column Old address: /f leads elsewhere in row 7',
      'old.csv:9, column Old address: "old" is no address; start it with / or https://',
    ]);
    expect([await leadsTo('/a'), await leadsTo('/f')]).toEqual(['/en/about', undefined]);
  });

  it('name chains, and rows that change nothing', async () => {
    const { load, leadsTo } = await siteOver(source);
    expect((await load('/a,/b\n/b,/about\n/products/press,/products/press\n/en/about,/products')).notices).toEqual([
      expect.stringMatching(/^old.csv:2: .*chain.*: \/a → \/en\/b → \/en\/about$/),
      'old.csv:4: /products/press stays where it is, and is left out',
      expect.stringContaining('old.csv:5: the site itself answers at /en/about'),
    ]);
    expect(await leadsTo('/a')).toBe('/en/about');
    await load('/b,/about', { prune: true });
    expect([await leadsTo('/a'), await leadsTo('/b')]).toEqual([undefined, '/en/about']);
  });
});

it('redirects need their permission, and go with the site folder', async () => {
  const { load, get } = await siteOver('the store');
  expect(await get('importRedirects')(EDITOR, fileOf(ROWS), { dryRun: true, prune: false })).toEqual({
    ok: false,
    error: 'forbidden',
  });
  await load(ROWS);
  const [before, copy] = [await get('redirectStore').all(), folderWith()];
  await get('siteTransfer').export(copy);
  expect(readFileSync(join(copy, 'redirects.yaml'), 'utf8')).toContain('/index.php?id=12&option=shop');
  const report = await get('siteTransfer').import(OPERATOR, copy, { dryRun: false, prune: true, force: false });
  expect([granted(report).errors, await get('redirectStore').all()]).toEqual([[], before]);
});
