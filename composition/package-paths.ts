import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function packageRootAbove(directory: string): string {
  const isRoot = existsSync(join(directory, 'package.json')) || dirname(directory) === directory;
  return isRoot ? directory : packageRootAbove(dirname(directory));
}

/** Found from this module, so it holds for the source, the build and an installed package alike. */
export const PACKAGE_ROOT = packageRootAbove(dirname(fileURLToPath(import.meta.url)));
export const DEMO_DIRECTORY = join(PACKAGE_ROOT, 'demo');
export const STARTER_DIRECTORY = join(PACKAGE_ROOT, 'composition', 'starter');
export const CLIENT_BUILD_DIRECTORY = join(PACKAGE_ROOT, 'build', 'client');

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as { version: string }).version;
}
