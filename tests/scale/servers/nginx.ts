import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { ROOT, startProgram } from '../../support/processes';
import { removeFolder, scratchFolder, writeFiles } from '../../support/scratch';
import { programPath } from './programs';
import { untilAnswering } from './until-answering';

const TEMPORARY_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
  (name) => `${name}_temp_path ${name};`,
);
const NEW_CERTIFICATE = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout site.key -out site.crt';

/** Runs the configuration that the manual recommends, with other ports and a certificate of its own. */
export async function startNginx(port: number, instancePorts: number[]) {
  const folder = scratchFolder();
  // Started by root, its workers run as another user.
  chmodSync(folder, 0o755);
  execFileSync(programPath('openssl'), NEW_CERTIFICATE.split(' '), { cwd: folder, stdio: 'ignore' });
  const site = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace('server 127.0.0.1:3000;', instancePorts.map((instance) => `server 127.0.0.1:${instance};`).join(' '))
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/millwright', folder);
  const http = `http { access_log off; ${TEMPORARY_PATHS.join(' ')}\n${site}}`;
  writeFiles(folder, { 'nginx.conf': `daemon off; pid nginx.pid; error_log stderr; events {} ${http}` });

  const server = startProgram(programPath('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  await untilAnswering(server, async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  });
  return { stop: () => server.stop().then(() => removeFolder(folder)) };
}
