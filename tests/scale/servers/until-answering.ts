import { setTimeout as pause } from 'node:timers/promises';
import type { RunningProcess } from '../../support/processes';

const START_LIMIT_MS = 90_000;

/** Asks until the question no longer throws. A server that never answers is stopped. */
export async function untilAnswering(server: RunningProcess, ask: () => Promise<unknown>): Promise<void> {
  for (const deadline = Date.now() + START_LIMIT_MS; ; await pause(200)) {
    try {
      await ask();
      return;
    } catch (cause) {
      if (server.child.exitCode === null && Date.now() < deadline) continue;
      await server.stop('SIGKILL');
      throw new Error(`${server.child.spawnfile} did not start:\n${server.stderr()}`, { cause });
    }
  }
}
