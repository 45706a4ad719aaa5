import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Frame, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function loadAxe(frame: Frame): Promise<void> {
  if (await frame.evaluate(() => 'axe' in window)) return;
  await frame.evaluate(`${AXE};axe.configure({ allowedOrigins: ['<unsafe_all_origins>'] })`);
}

/** Runs axe in place. Its Playwright package opens a second page for each scan, and loads axe into both anew. */
export async function expectAccessible(page: Page): Promise<void> {
  await Promise.all(page.frames().map(loadAxe));
  const faults = await page.evaluate(async (runOnly) => {
    // A control that happens to have scrolled halfway beneath a sticky bar would count as too small.
    const scrolled = [...document.querySelectorAll('*')].flatMap((box) =>
      box.scrollTop > 0 ? { box, top: box.scrollTop } : [],
    );
    for (const { box } of scrolled) box.scrollTo({ top: 0, behavior: 'instant' });
    const { violations, incomplete } = await axe.run({ runOnly, resultTypes: ['violations'], pingWaitTime: 15_000 });
    for (const { box, top } of scrolled) box.scrollTo({ top, behavior: 'instant' });
    // A frame that does not answer would else pass unseen.
    return [...violations, ...incomplete.filter(({ id }) => id === 'frame-tested')].map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target.join(' ')).join(', ')}`,
    );
  }, TAGS);
  expect(faults).toEqual([]);
}
