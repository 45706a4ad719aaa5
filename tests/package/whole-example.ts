import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { findChromium } from '../../composition/scripts/chromium.js';
import { expectAccessible, open } from '../e2e/fixtures';
import { freePort, ROOT, startNode, waitUntilReady } from '../support/processes';
import { writeFiles } from '../support/scratch';

const SECTION = readFileSync(join(ROOT, 'docs/adopting.md'), 'utf8').split('## A whole example')[1]!;
/** A fenced block, and the file's name if the sentence before it ends in one. */
const BLOCK = /(?:`(\S+)`:\n\n)?^(`{3,})(\w+)\n(.*?)^\2$/gms;
const DRAWING = { name: 'رسم 7.dxf', mimeType: 'image/vnd.dxf', buffer: Buffer.from('0\nSECTION') };

async function visitSite(page: Page): Promise<void> {
  const language = () => page.locator('html').getAttribute('lang');
  await open(page, '/en');
  expect(await language()).toBe('it');
  await open(page, '/pl/enquiry/preventivo');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zapytaj o ofertę');

  async function openInArabic(address: string) {
    await open(page, address);
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await expectAccessible(page);
  }
  await openInArabic('/ar');
  await openInArabic('/ar/area-clienti');
  await expect(page.locator('[name=password]')).toBeVisible();
  await openInArabic('/ar/products');
  await expect(page.locator('.product-cards h3')).toHaveText(['Pressa P', 'Cesoia C']);
  await openInArabic('/ar/products/presse/pressa-p');
  await expect(page.getByText('Per lamiere sottili.').first()).toBeVisible();

  await openInArabic('/ar/اتصل-بنا');
  const form = page.locator('.public-form');
  await form.getByLabel('البريد الإلكتروني').fill('amal@example.org');
  await form.getByLabel('البلد').selectOption('AE');
  await form.getByLabel('الآلة').selectOption({ label: 'Pressa P' });
  await form.getByLabel('الرسم').setInputFiles(DRAWING);
  await form.getByRole('button', { name: 'إرسال' }).click();
  await expect(page.getByText('سنرد عليكم قريبًا.')).toBeVisible();
}

/** Follows the manual's example in an empty folder, with `program` for `npx millwright`. */
export async function followWholeExample(folder: string, program: string): Promise<void> {
  const port = await freePort();
  const environment: Record<string, string> = { PORT: String(port) };
  const millwright = (...args: string[]) =>
    execFileSync(process.execPath, [program, ...args], {
      cwd: folder,
      env: { ...process.env, ...environment },
      encoding: 'utf8',
      stdio: 'pipe',
    });

  async function serve() {
    const server = startNode([program, 'serve'], environment, folder);
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      await waitUntilReady(server, `http://127.0.0.1:${port}/readyz`);
      const context = await browser.newContext({ baseURL: `http://localhost:${port}`, reducedMotion: 'reduce' });
      await visitSite(await context.newPage());
    } finally {
      await Promise.all([browser.close(), server.stop()]);
    }
  }

  for (const [, file, , kind, text = ''] of SECTION.matchAll(BLOCK)) {
    if (kind !== 'sh') writeFiles(folder, { [file!]: text });
    for (const line of kind === 'sh' ? text.trim().split('\n') : []) {
      const [first, second = '', ...args] = Array.from(
        line.matchAll(/"([^"]*)"|\S+/g),
        ([word, quoted]) => quoted ?? word,
      );
      if (first === 'export') Object.assign(environment, Object.fromEntries([second.split('=')]));
      else if (args[0] === 'serve') await serve();
      else millwright(...args);
    }
  }

  const [id, ...cells] = readFileSync(join(folder, 'preventivi.csv'), 'utf8').split(/\r?\n/)[1]!.split(',');
  expect(cells.slice(4, 8)).toEqual(['amal@example.org', 'AE', 'pressa-p', DRAWING.name]);
  expect(readFileSync(join(folder, 'files', id!, `1-${DRAWING.name}`))).toEqual(DRAWING.buffer);
  expect(millwright('mail', 'list')).toContain('golfo@rossi.example');
}
