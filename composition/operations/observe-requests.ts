import type { AsyncValue } from '~/adapters/async-context/async-value';
import type { Interceptor } from '../contributions';
import type { Dependencies } from '../dependencies';
import { HEALTH_PATH, READINESS_PATH } from './health';
import { loggablePath } from './loggable-path';

/** The id of the request on whose behalf code is running. */
export type CurrentRequest = AsyncValue<string>;

/** nginx's status for a visitor who left before the answer. */
const ABANDONED = 499;
const ROUTINE = new RegExp(`^(?:/assets/|/media/|/_build/|${HEALTH_PATH}$|${READINESS_PATH}$|/metrics$)`);

type Observers = Pick<Dependencies, 'settings' | 'ids' | 'logger' | 'metrics' | 'currentRequest'>;

/** Gives each request an id, counts it, and logs it. Assets and probes show only at the debug level. */
export function observeRequests({ settings, ids, logger, metrics, currentRequest }: Observers): Interceptor {
  const secrets = Object.values(settings.sites.tokens);
  // In a terminal, the lines would push the demo's addresses and passwords out of sight.
  const isQuiet = settings.isDemo && process.stderr.isTTY;

  return ({ method = '', url = '' }, response, next) => {
    const requestId = ids.next();
    const startedAt = performance.now();
    response.setHeader('X-Request-Id', requestId);

    response.once('close', () => {
      const milliseconds = performance.now() - startedAt;
      const status = response.headersSent ? response.statusCode : ABANDONED;
      metrics.countRequest(method, status, milliseconds / 1000);
      const details = { requestId, method, path: loggablePath(url, secrets), status, ms: Math.round(milliseconds) };
      if (status >= 500) logger.warn('Answered a request', details);
      else if (isQuiet || ROUTINE.test(url)) logger.debug('Answered a request', details);
      else logger.info('Answered a request', details);
    });
    currentRequest.run(requestId, next);
  };
}
