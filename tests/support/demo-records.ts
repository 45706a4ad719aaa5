import type { Installation } from '~/composition/installation';
import { DEMO_DIRECTORY } from '~/composition/package-paths';
import { createSiteTransfer } from '~/domain/content/import/import-site';
import { SMALL_SITE } from '../adapters/site-folder/small-site';
import { removeFolder, scratchFolder } from './scratch';

/** Imports the demo's products, customers and machines beside a small site, since the demo's own pages take seconds. */
export async function seedDemoRecords({ resolveAll, collect }: Installation): Promise<void> {
  const ports = resolveAll();
  const smallSite = scratchFolder(SMALL_SITE);
  await createSiteTransfer({
    ...ports,
    contentFolders: { ...ports.contentFolders, read: () => ports.contentFolders.read(smallSite) },
    parts: () => collect('siteFolderParts'),
  }).seed(DEMO_DIRECTORY);
  removeFolder(smallSite);
}
