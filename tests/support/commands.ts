import { join } from 'node:path';
import type { Environment, millwrightProcess } from './processes';
import { resident, RESIDENTS } from './resident/resident';

/** Runs a command of the build. A test that is about the process itself takes `millwrightProcess`. */
export function millwright(args: string[], environment: Environment = {}): ReturnType<typeof millwrightProcess> {
  return resident(join(RESIDENTS, 'commands.js'))('run', args, environment);
}
