import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { CarryOutImport } from '~/domain/transfer/imports/import-work';
import { PACKAGE_ROOT } from '../package-paths';
import type { Settings } from '../settings/settings';

export interface ImportOrder {
  readonly settings: Settings;
  readonly id: string;
}

const ENTRY = join(PACKAGE_ROOT, 'build', 'server', 'import-process.js');

/** Reading a large file takes seconds of computing, during which the server's own thread would answer nobody. */
export function inOwnProcess(settings: Settings, signal: AbortSignal): CarryOutImport {
  return async (id) => {
    const child = fork(ENTRY, { execArgv: [], serialization: 'advanced', signal });
    child.send({ settings, id } satisfies ImportOrder);
    const [code, cause] = (await once(child, 'exit')) as [number | null, string | null];
    if (code !== 0) throw new Error(`The import's process ended with ${code ?? cause}.`);
  };
}
