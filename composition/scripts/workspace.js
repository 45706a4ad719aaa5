// These scripts run before anything is installed, so they are JavaScript and import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD_STAMP = join(ROOT, 'build', 'client', 'build-id.txt');
export const TYPES_STAMP = join(ROOT, 'build', 'types', 'complete.txt');

const SOURCES = [
  'domain',
  'adapters',
  'ui',
  'composition',
  'package-lock.json',
  'vite.config.ts',
  'react-router.config.ts',
];

/**
 * Runs a program in the project's root, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [environment]
 * @returns {void}
 */
export function run(program, args, environment = {}) {
  const shell = process.platform === 'win32' && program !== process.execPath;
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    shell,
    env: { ...process.env, ...environment },
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} script a path beneath node_modules
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [environment]
 * @returns {void}
 */
export function runTool(script, args, environment) {
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], environment);
}

/**
 * @param {string} path
 * @returns {number} when it, or anything in it, last changed; 0 if it does not exist
 */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const inside = statSync(path).isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(statSync(path).mtimeMs, ...inside);
}

/**
 * Compares versions, not times: a checkout renews the lockfile's date without changing it.
 * @returns {boolean}
 */
function isInstalled() {
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesIn = (file) =>
    existsSync(join(ROOT, file)) ? JSON.parse(readFileSync(join(ROOT, file), 'utf8')).packages : {};
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** @returns {void} */
export function installIfNeeded() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Millwright needs Node 20.19 or later; this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (isInstalled()) return;
  console.error('Installing packages…');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

/**
 * @param {string} output
 * @returns {boolean} whether it was written after the last change to the sources
 */
export function isCurrent(output) {
  return existsSync(output) && SOURCES.every((source) => changedAt(join(ROOT, source)) <= changedAt(output));
}

/** @returns {void} */
export function buildIfNeeded() {
  installIfNeeded();
  if (isCurrent(BUILD_STAMP)) return;
  console.error('Building…');
  run(process.execPath, [fileURLToPath(new URL('build.js', import.meta.url))]);
}
