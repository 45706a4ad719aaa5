import { spawn, type ChildProcess, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { V8_FLAGS } from './v8-flags';

export type Environment = Record<string, string | undefined>;

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MILLWRIGHT = `${ROOT}composition/cli/millwright.js`;

const { PATH, HOME, TMPDIR, SYSTEMROOT } = process.env;
export const SYSTEM_ENVIRONMENT = { PATH, HOME, TMPDIR, SYSTEMROOT };

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface RunningProcess {
  readonly child: ChildProcess;
  stdout(): string;
  stderr(): string;
  readonly exited: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export function startNode(args: string[], environment: Environment, cwd = ROOT): RunningProcess {
  return startProgram(process.execPath, args, { cwd, env: environment });
}

/** Runs a program with only the given settings, so that the developer's own environment cannot change a test. */
export function startProgram(program: string, args: string[], options: SpawnOptionsWithoutStdio = {}): RunningProcess {
  const child = spawn(program, args, { ...options, env: { ...SYSTEM_ENVIRONMENT, ...options.env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  return {
    child,
    exited,
    stdout: () => output.stdout,
    stderr: () => output.stderr,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}

const isUnderTest = 'VITEST' in process.env || 'TEST_WORKER_INDEX' in process.env;

/** Starts the built command line. For a benchmark it runs as in production. */
export function startMillwright(args: string[], environment: Environment, nodeOptions: string[] = []): RunningProcess {
  return startNode([...(isUnderTest ? V8_FLAGS : []), ...nodeOptions, MILLWRIGHT, ...args], environment);
}

/** Runs the built command line to its end, in a process of its own. */
export async function millwrightProcess(args: string[], environment: Environment = {}) {
  const command = startMillwright(args, environment);
  return { code: await command.exited, stdout: command.stdout(), stderr: command.stderr() };
}

const START_LIMIT_MS = 100_000;

export async function waitUntilReady(running: RunningProcess, address: string): Promise<void> {
  for (const deadline = Date.now() + START_LIMIT_MS; Date.now() < deadline && running.child.exitCode === null;) {
    if (
      await fetch(address).then(
        ({ ok }) => ok,
        () => false,
      )
    )
      return;
    await pause(100);
  }
  await running.stop();
  throw new Error(`${address} did not become ready:\n${running.stdout()}${running.stderr()}`);
}
