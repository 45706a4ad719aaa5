import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '~/domain/transfer/import-report';
import { BRAND_FOLDER, brandFilesOf } from '../../settings/brand-files';
import type { Settings } from '../../settings/settings';
import { SETTINGS_FILE } from '../../settings/settings-sources';

export function checkBrand(settings: Settings): Problem[] {
  return brandFilesOf(settings)
    .filter((file) => !existsSync(join(settings.siteDirectory, BRAND_FOLDER, file)))
    .map((file) => ({ file: SETTINGS_FILE, cause: `there is no file ${BRAND_FOLDER}/${file}` }));
}
