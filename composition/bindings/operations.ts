import { createAsyncValue } from '~/adapters/async-context/async-value';
import { createPrometheusMetrics, type Metrics } from '~/adapters/metrics/prometheus-metrics';
import { allMigrations } from '~/adapters/sql/migrations/all-migrations';
import { createSqlDatabaseDump } from '~/adapters/sql/transfer/sql-database-dump';
import type { DatabaseDump } from '~/domain/transfer/backup/backup';
import { createBackups, type Backups } from '~/domain/transfer/backup/backups';
import { createSourceOf, type SourceOf } from '../http/proxies';
import { healthEndpoints } from '../operations/health';
import { observeRequests, type CurrentRequest } from '../operations/observe-requests';
import { securityHeaders } from '../operations/security-headers';
import { metricsForToken, metricsOnPort } from '../operations/serve-metrics';
import { from, type Area } from '../wiring';

export interface OperationsDependencies {
  sourceOf: SourceOf;
  currentRequest: CurrentRequest;
  metrics: Metrics;
  /** Aborted when the server begins to stop. */
  shutdown: AbortController;
  databaseDump: DatabaseDump;
  backups: Backups;
}

declare module '../dependencies' {
  interface Dependencies extends OperationsDependencies {}
}

export const operationsArea: Area<OperationsDependencies> = {
  provides: {
    sourceOf: from(['settings', 'logger'], ({ settings, logger }) =>
      createSourceOf({ ...settings.server, publicOrigins: settings.publicOrigins }, logger),
    ),
    currentRequest: from([], () => createAsyncValue<string>()),
    metrics: from(['settings', 'mailQueue', 'clock'], ({ settings, ...watched }) => {
      const { port, token } = settings.operations.metrics;
      return createPrometheusMetrics({ ...watched, watchProcess: port !== undefined || token !== undefined });
    }),
    shutdown: from([], () => new AbortController()),
    databaseDump: from(['database', 'contentEvents'], ({ database, contentEvents }) =>
      createSqlDatabaseDump(database, allMigrations, contentEvents),
    ),
    backups: from(['settings', 'databaseDump', 'fileStore', 'signer', 'clock'], ({ settings, ...ports }) =>
      createBackups(ports, settings.isDemo),
    ),
  },
  interceptors: from(['settings', 'ids', 'logger', 'metrics', 'currentRequest'], (observers) => [
    securityHeaders(observers.settings.publicOrigins),
    observeRequests(observers),
  ]),
  endpoints: from(['settings', 'database', 'shutdown', 'metrics', 'signer'], ({ settings, ...ports }) => {
    const { token } = settings.operations.metrics;
    return [
      healthEndpoints(ports.database, ports.shutdown.signal),
      ...(token ? [metricsForToken(ports.metrics, ports.signer, token)] : []),
    ];
  }),
  startTasks: from(['settings', 'metrics'], ({ settings, metrics }) => {
    const { port, host } = settings.operations.metrics;
    return port ? [metricsOnPort(metrics, port, host)] : [];
  }),
};
