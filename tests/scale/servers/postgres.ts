import { chownSync } from 'node:fs';
import { createPostgresDatabase } from '../../support/postgres-databases';
import { freePort, startProgram } from '../../support/processes';
import { removeFolder, scratchFolder } from '../../support/scratch';
import { programPath } from './programs';
import { untilAnswering } from './until-answering';

const NOBODY = 65_534;
/** Two guard against a crash of the machine alone, and the third would keep visiting hundreds of finished tests' databases. */
const SHORTCUTS = ['--fsync=off', '--full-page-writes=off', '--autovacuum=off'];

/** A throwaway cluster on loopback. */
export async function startPostgres() {
  const folder = scratchFolder();
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };

  const setUp = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  const initdb = startProgram(programPath('initdb'), setUp, options);
  if ((await initdb.exited) !== 0) throw new Error(initdb.stderr());

  async function start() {
    const settings = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', ...SHORTCUTS];
    const running = startProgram(programPath('postgres'), settings, options);
    await untilAnswering(running, () => createPostgresDatabase(url));
    return running;
  }

  let server = await start();
  // PostgreSQL's "immediate" shutdown: no checkpoint, and recovery from its log at the next start.
  const crash = () => server.stop('SIGQUIT');
  return {
    url,
    crash,
    restart: async () => void (server = await start()),
    stop: () => crash().then(() => removeFolder(folder)),
  };
}
