import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomIds } from '~/adapters/system/random-ids';
import { SECRETS_FILE } from '../settings/settings-sources';
import { say, type Cli } from './cli';
import { askNewSite, READERS } from './site/ask-new-site';
import { writeStarter, type NewSite } from './site/write-starter';

const OWNER_ONLY = 0o600;

export function addInitCommand({ program }: Cli): void {
  program
    .command('init')
    .description('write a small site folder to start from, with fresh secrets; asks for what no flag gives')
    .argument('[dir]', 'a new or empty folder', 'site')
    .option('--name <name>', "the company's name", READERS.name)
    .option('--languages <codes>', 'such as it,pl,ar; the first stands in for what another lacks', READERS.languages)
    .option('--time-zone <zone>', 'such as Europe/Rome', READERS.timeZone)
    .option('--portal-path <path>', "the customer area's address, by default customer-area", READERS.portalPath)
    .action(async (directory: string, flags: Partial<NewSite>) => {
      await refuseIfInUse(directory);
      await writeStarter(directory, await askNewSite(flags));
      // Written here, because npm leaves these two names out of a package.
      await writeFile(join(directory, '.gitignore'), `${SECRETS_FILE}\n/data/\n`, { flag: 'a' });
      await writeFile(join(directory, SECRETS_FILE), freshSecrets(), { mode: OWNER_ONLY });
      say(
        `Wrote a site folder to ${directory}. Its secrets, the editor password among them, are in ${join(directory, SECRETS_FILE)}.`,
      );
      say(
        `Serve it with: SITE_DIR=${/^[\w./-]+$/.test(directory) ? directory : JSON.stringify(directory)} npx millwright serve`,
      );
    });
}

async function refuseIfInUse(directory: string): Promise<void> {
  const entries = await readdir(directory).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error.code === 'ENOTDIR' ? new Error(`${directory} is a file. Name a new or empty folder.`) : error;
  });
  if (entries.some((name) => !['.git', '.gitignore', '.DS_Store'].includes(name))) {
    throw new Error(`${directory} is not empty, and init overwrites nothing. Name a new or empty folder.`);
  }
}

function freshSecrets(): string {
  return [
    '# Keep this file out of Git, and keep a copy of it with your backups.',
    `APP_SECRET=${randomIds.secret()}`,
    `EDITOR_PASSWORD=${randomIds.secret(12)}`,
    '# SMTP_URL=smtps://user:password@mail.example.com',
    '',
  ].join('\n');
}
