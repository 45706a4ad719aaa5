import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const INSTALL = {
  postgres: 'PostgreSQL (on Debian: apt-get install postgresql)',
  weed: 'SeaweedFS (micromamba create -p DIR -c conda-forge seaweedfs, then add DIR/bin to PATH)',
  nginx: 'nginx (on Debian: apt-get install nginx-light)',
  openssl: 'OpenSSL (on Debian: apt-get install openssl)',
};
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function find(name: string): string | undefined {
  // Debian keeps these off an ordinary user's PATH.
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
  ];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function programPath(name: keyof typeof INSTALL | 'initdb'): string {
  const path = find(name);
  if (!path) throw new Error(`${name} is not installed`);
  return path;
}

/** Each with the way to install it. */
export function missingPrograms(): string[] {
  return Object.entries(INSTALL).flatMap(([name, advice]) => (find(name) ? [] : [advice]));
}
