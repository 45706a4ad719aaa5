import { isLimitedToSites, worksOn, type Actor } from '~/domain/access/actor';
import { mention, type Mention } from '../pages/mentions';
import type { DownloadFile } from './download-file';

/** Whether an editor gets a file that visitors do not. One who is limited to sites gets what belongs to only those. */
export type MayPreviewFile = (editor: Pick<Actor, 'siteIds'>, file: DownloadFile) => Promise<boolean>;

interface FileOwners {
  pagesMentioning(named: Mention): Promise<string[]>;
  sitesOfPages(pageIds: readonly string[]): Promise<string[]>;
  sitesOfNews(): Promise<string[]>;
}

export function createFilePreviews(owners: FileOwners): MayPreviewFile {
  async function sitesOf({
    slug,
    withheld,
    siteIds,
    protectedBy,
    publicFrom,
  }: DownloadFile): Promise<readonly string[]> {
    if (withheld) return siteIds ?? [];
    const pageIds = [...(await owners.pagesMentioning(mention('file', slug))), ...(protectedBy ? [protectedBy] : [])];
    return [...(await owners.sitesOfPages(pageIds)), ...(publicFrom ? await owners.sitesOfNews() : [])];
  }

  return async (editor, file) => {
    if (!isLimitedToSites(editor)) return true;
    const siteIds = await sitesOf(file);
    return siteIds.length > 0 && siteIds.every((siteId) => worksOn(editor, siteId));
  };
}
