import { isLimitedToSites, worksOn, type Actor } from '~/domain/access/actor';
import { mention, type Mention } from '../pages/mentions';
import type { DownloadFile } from './download-file';

/** Whether an editor gets a file that visitors do not. One who is limited to sites gets what only those offer. */
export type MayPreviewFile = (editor: Pick<Actor, 'siteIds'>, file: DownloadFile) => Promise<boolean>;

export function createFilePreviews(sitesMentioning: (named: Mention) => Promise<string[]>): MayPreviewFile {
  return async (editor, { slug, publicFrom }) => {
    if (!isLimitedToSites(editor)) return true;
    if (publicFrom !== undefined) return false;
    const siteIds = await sitesMentioning(mention('file', slug));
    return siteIds.length > 0 && siteIds.every((siteId) => worksOn(editor, siteId));
  };
}
