import { sql } from 'kysely';
import type { Database } from '~/adapters/sql/database';
import type { Endpoints } from '../contributions';

export const HEALTH_PATH = '/healthz';
export const READINESS_PATH = '/readyz';

const UNCACHED = { 'Cache-Control': 'no-store' };

/**
 * Healthy means "do not restart me"; ready means "send me requests". The file store and outside services count for
 * neither, since most pages work without them.
 */
export function healthEndpoints(database: Database, shutdown: AbortSignal): Endpoints {
  async function obstacle(): Promise<string | undefined> {
    if (shutdown.aborted) return 'The server is shutting down.';
    return sql`select 1`.execute(database.query()).then(
      () => undefined,
      () => 'The database does not answer.',
    );
  }

  return (app) => {
    app.get(HEALTH_PATH, (context) => context.text('ok', 200, UNCACHED));
    app.get(READINESS_PATH, async (context) => {
      const found = await obstacle();
      return context.text(found ?? 'ready', found ? 503 : 200, UNCACHED);
    });
  };
}
