import { defineConfig } from '@playwright/test';
import { findChromium } from '../composition/scripts/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  workers: process.env.CI ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    locale: 'en',
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    // No page lives long enough to gain from optimized code.
    launchOptions: { executablePath: findChromium(), args: ['--js-flags=--no-maglev --no-opt'] },
  },
});
