import { dirname, resolve } from 'node:path';
import type { Settings } from '../../settings/settings';

/** Importing or exporting the site folder's own spreadsheet brings folder and store in step, as `import site` would. */
export function isInSiteFolder(path: string, subfolder: string, { siteDirectory }: Settings): boolean {
  return dirname(resolve(path)) === resolve(siteDirectory, subfolder);
}
