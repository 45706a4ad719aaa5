import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Document } from 'yaml';
import { BRAND_FOLDER } from '../../settings/brand-files';
import { getAt } from '../../settings/dotted-path';
import { SECRET_PATHS } from '../../settings/load-settings';
import { readSettingsFile, SETTINGS_FILE } from '../../settings/settings-sources';

/** Adds what a site folder needs and the store does not hold. Whatever `target` has already is kept. */
export async function exportSettings(siteDirectory: string, target: string): Promise<void> {
  const [brand, brandCopy] = [join(siteDirectory, BRAND_FOLDER), join(target, BRAND_FOLDER)];
  if (existsSync(brand) && !existsSync(brandCopy)) await cp(brand, brandCopy, { recursive: true });
  if (existsSync(join(target, SETTINGS_FILE))) return;

  const { values } = readSettingsFile(siteDirectory);
  const secrets = SECRET_PATHS.filter((path) => holdsASecret(getAt(values, path)));
  const document = new Document(values);
  for (const path of secrets) document.deleteIn(path.split('.'));
  if (secrets.length > 0) document.commentBefore = ` These secrets were left out: ${secrets.join(', ')}`;
  await writeFile(join(target, SETTINGS_FILE), document.toString());
}

/** `${NAME}` only says where a secret is. */
function holdsASecret(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some(holdsASecret);
  return value !== undefined && !(typeof value === 'string' && /^\$\{\w+\}$/.test(value));
}
