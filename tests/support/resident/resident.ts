import { fork, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { ROOT, SYSTEM_ENVIRONMENT } from '../processes';
import { V8_FLAGS } from '../v8-flags';

export const RESIDENTS = join(ROOT, 'tests/support/resident');
const KEPT_CHARACTERS = 4000;

type Call = <Value = void>(name: string, ...args: unknown[]) => Promise<Value>;
type Answer = { id: number; value?: never; failure?: string };

const residents = new Map<string, Call>();

/**
 * Calls a module's exports in a process that lives as long as this worker. Loading and warming up the build takes
 * seconds, several times what most files then ask of it.
 */
export function resident(module: string): Call {
  if (!residents.has(module)) residents.set(module, moveIn(module));
  return residents.get(module)!;
}

function moveIn(module: string): Call {
  const child = fork(join(RESIDENTS, 'main.js'), [module], {
    cwd: ROOT,
    env: { ...SYSTEM_ENVIRONMENT, NODE_ENV: 'production' },
    execArgv: V8_FLAGS,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const waiting = new Map<number, (answer: Answer) => void>();
  let calls = 0;
  let lastWords = '';
  child.stderr!.setEncoding('utf8').on('data', (text) => (lastWords = (lastWords + text).slice(-KEPT_CHARACTERS)));
  child.on('message', (answer: Answer) => waiting.get(answer.id)!(answer));
  child.on('close', (code) => {
    residents.delete(module);
    // Thrown, so that a crash fails the run even if no test was waiting.
    throw new Error(`${module} ended with code ${code}:\n${lastWords}`);
  });

  return async (name, ...args) => {
    const id = ++calls;
    const answer = new Promise<Answer>((resolve) => waiting.set(id, resolve));
    keepWorkerAlive(child, true);
    child.send({ id, name, args });
    const { value, failure } = await answer;
    waiting.delete(id);
    keepWorkerAlive(child, waiting.size > 0);
    if (failure !== undefined) throw new Error(failure);
    return value!;
  };
}

function keepWorkerAlive(child: ChildProcess, isBusy: boolean): void {
  for (const handle of [child, child.channel!, child.stderr as Socket]) handle[isBusy ? 'ref' : 'unref']();
}
