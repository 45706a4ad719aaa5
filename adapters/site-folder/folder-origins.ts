import { realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MEGABYTE } from '~/domain/shared/sizes';
import type { FolderOrigins } from '~/domain/transfer/record-ledger';
import { confineTo } from './files/confined-folder';
import { folderText } from './files/folder-text';

/** Not hidden, so that `cp *` takes it along. */
const EXPORTS_FILE = 'exports.txt';
const HEADING =
  '# Written by "millwright export site". Keep it: it lets this folder change the edits that it was exported with.';

async function exportIdsIn(directory: string): Promise<string[]> {
  const bytes = await confineTo(directory).read(EXPORTS_FILE, MEGABYTE);
  const text = bytes.ok ? folderText(bytes.value) : bytes;
  return text.ok ? (text.value.match(/^[0-9a-f]+$/gm) ?? []) : [];
}

export function createFolderOrigins(siteDirectory: string): FolderOrigins {
  // A folder that does not exist is reported by whoever reads its content.
  const placeOf = (directory: string): Promise<string> => realpath(directory).catch(() => directory);
  return {
    of: async (directory) => ({
      isSiteFolder: (await placeOf(directory)) === (await placeOf(siteDirectory)),
      exportIds: await exportIdsIn(directory),
    }),
    async add(directory, exportIds) {
      // The earlier ones stay, as they may be another installation's.
      const known = await exportIdsIn(directory);
      const added = exportIds.filter((id) => !known.includes(id));
      if (added.length > 0)
        await writeFile(join(directory, EXPORTS_FILE), [HEADING, ...known, ...added, ''].join('\n'));
    },
  };
}
