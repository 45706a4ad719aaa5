import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './workspace.js';

// The headless shell comes first: it opens a page with far less work than the whole browser.
const HEADLESS_SHELL = 'chromium-headless-shell';
const PROGRAM_NAMES = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** @returns {string | undefined} nothing if Playwright is to use its own */
export function findChromium() {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const candidates = PROGRAM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env['CHROMIUM_PATH'] || candidates.find((path) => existsSync(path));
}

/** @returns {void} */
export function ensureChromium() {
  const found = findChromium();
  if (found ? existsSync(found) : install()) return;
  console.error(
    found
      ? `CHROMIUM_PATH names ${found}, which does not exist.`
      : 'The browser tests need Chromium, and it could not be installed. Install Chromium or Chrome (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to its program, then run npm test again.',
  );
  process.exit(1);
}

/** @returns {boolean} */
function install() {
  /** @type {(program: string, ...args: string[]) => boolean} */
  const succeeds = (program, ...args) =>
    spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
      .status === 0;

  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isDebian && process.getuid?.() === 0) {
    return (
      succeeds('apt-get', 'update') && succeeds('apt-get', 'install', '-y', '--no-install-recommends', HEADLESS_SHELL)
    );
  }
  return succeeds(process.execPath, join(ROOT, 'node_modules/playwright/cli.js'), 'install', 'chromium');
}
