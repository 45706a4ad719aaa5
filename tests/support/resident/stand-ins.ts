import { serveStandIns } from '../../services/serve-stand-ins';
import type { Environment } from '../processes';

const running = new Map<string, () => Promise<void>>();

export async function start(settings: Environment) {
  const { close, origin, environment } = await serveStandIns(settings);
  running.set(origin, close);
  return { origin, environment };
}

export async function stop(origin: string): Promise<void> {
  const close = running.get(origin);
  running.delete(origin);
  await close?.();
}
