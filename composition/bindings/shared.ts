import { join } from 'node:path';
import { coalescing } from '~/adapters/site-folder/coalesced-events';
import type { Database } from '~/adapters/sql/database';
import { openPostgres } from '~/adapters/sql/postgres';
import { createInstallationFacts, type InstallationFacts } from '~/adapters/sql/shared/installation-facts';
import { listenTo } from '~/adapters/sql/shared/postgres-notifications';
import {
  CONTENT_CHANNEL,
  createSqlContentEvents,
  type SqlContentEvents,
} from '~/adapters/sql/shared/sql-content-events';
import { createSqlRateLimits, type SqlRateLimits } from '~/adapters/sql/shared/sql-rate-limits';
import { openSqlite } from '~/adapters/sql/sqlite';
import { createFolderStore, removeUnfinishedFiles } from '~/adapters/storage/folder-store';
import { createS3Store } from '~/adapters/storage/s3/s3-store';
import { createHmacSigner } from '~/adapters/system/hmac-signer';
import { createJsonLogger } from '~/adapters/system/json-logger';
import { randomIds } from '~/adapters/system/random-ids';
import { systemClock } from '~/adapters/system/system-clock';
import type { CoalescingEvents } from '~/domain/content/import/import-ports';
import type { ContentRules } from '~/domain/content/import/snapshot';
import type { FileStore } from '~/domain/media/file-store';
import { HOUR, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { Language } from '~/domain/shared/language';
import type { Logger } from '~/domain/shared/logger';
import type { Signer } from '~/domain/shared/signer';
import type { Transactions } from '~/domain/shared/transactions';
import { askDatabase, askFileStore } from '../operations/service-checks';
import type { Settings } from '../settings/settings';
import { from, type Area } from '../wiring';

export interface SharedDependencies {
  clock: Clock;
  ids: Ids;
  fallbackLanguage: Language;
  contentRules: ContentRules;
  logger: Logger;
  signer: Signer;
  database: Database;
  transactions: Transactions;
  installationFacts: InstallationFacts;
  contentEvents: SqlContentEvents & CoalescingEvents;
  rateLimits: SqlRateLimits;
  fileStore: FileStore;
}

declare module '../dependencies' {
  interface Dependencies extends SharedDependencies {}
}

/** How soon another process's change reaches this one. PostgreSQL also notifies, so there it is only a safety net. */
export const CHANGE_POLL_MS = { sqlite: 250, postgres: 10_000 };

const filesFolderOf = ({ server }: Settings): string => join(server.dataDirectory, 'files');

export const sharedArea: Area<SharedDependencies> = {
  provides: {
    clock: from([], () => systemClock),
    fallbackLanguage: from(['settings'], ({ settings }) => settings.sites.fallbackLanguage),
    contentRules: from(['settings'], ({ settings: { sites, portal } }) => ({
      fallbackLanguage: sites.fallbackLanguage,
      portalSegment: portal.path,
    })),
    ids: from([], () => randomIds),
    logger: from(['settings', 'currentRequest'], ({ settings, currentRequest }) =>
      createJsonLogger({ level: settings.server.logLevel, context: () => ({ requestId: currentRequest.current() }) }),
    ),
    signer: from(['settings', 'clock'], ({ settings, clock }) => createHmacSigner(settings.server.secret, clock)),
    database: from(['settings', 'logger'], ({ settings: { server }, logger }) =>
      server.databaseUrl
        ? openPostgres(server.databaseUrl, logger)
        : openSqlite(join(server.dataDirectory, 'millwright.db')),
    ),
    transactions: from(['database'], ({ database }) => database),
    installationFacts: from(['database'], ({ database }) => createInstallationFacts(database)),
    contentEvents: from(['database', 'logger'], ({ database, logger }) =>
      coalescing(createSqlContentEvents(database, logger)),
    ),
    rateLimits: from(['database', 'clock'], ({ database, clock }) => createSqlRateLimits(database, clock)),
    fileStore: from(['settings'], ({ settings }) => {
      const { storage } = settings.operations;
      return storage ? createS3Store(storage) : createFolderStore(filesFolderOf(settings));
    }),
  },
  startTasks: from(['settings', 'contentEvents', 'logger'], ({ settings, contentEvents, logger }) => [
    async () => {
      const { databaseUrl } = settings.server;
      await contentEvents.catchUp();
      return databaseUrl ? listenTo(databaseUrl, CONTENT_CHANNEL, contentEvents.catchUp, logger) : undefined;
    },
  ]),
  jobs: from(['settings', 'database', 'clock', 'contentEvents', 'rateLimits'], ({ settings, clock, ...ports }) => [
    { name: 'content changes', everyMs: CHANGE_POLL_MS[ports.database.engine], run: ports.contentEvents.catchUp },
    { name: 'expired rate limits', everyMs: HOUR, run: ports.rateLimits.forgetExpired },
    {
      name: 'unfinished files',
      everyMs: HOUR,
      run: () => removeUnfinishedFiles(filesFolderOf(settings), new Date(clock.now().getTime() - HOUR)),
    },
  ]),
  serviceChecks: from(['settings', 'database', 'fileStore', 'ids'], ({ settings, database, fileStore, ids }) => [
    ...(settings.server.databaseUrl ? [askDatabase(database)] : []),
    ...(settings.operations.storage ? [askFileStore(fileStore, ids)] : []),
  ]),
};
