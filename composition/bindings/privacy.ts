import { createSqlDirectory } from '~/adapters/sql/directory/sql-directory';
import { createSqlEnquiries } from '~/adapters/sql/enquiries/sql-enquiries';
import { forgetMailBefore } from '~/adapters/sql/mail/forget-mail';
import { createSqlTraces } from '~/adapters/sql/privacy/sql-traces';
import type { Directory } from '~/domain/directory/directory-port';
import type { Keepers } from '~/domain/privacy/elsewhere';
import { createPersonErasure, type ErasePerson } from '~/domain/privacy/person-erasure';
import { createPersonExport, type ExportPerson } from '~/domain/privacy/person-export';
import type { Traces } from '~/domain/privacy/traces';
import { DAY, HOUR, timestamp } from '~/domain/shared/clock';
import { from, type Area } from '../wiring';
import { areEmbedded } from './embedded-stores';

export interface PrivacyDependencies {
  traces: Traces;
  keepers: Keepers;
  leftoverDirectory: Directory | undefined;
  exportPerson: ExportPerson;
  erasePerson: ErasePerson;
}

declare module '../dependencies' {
  interface Dependencies extends PrivacyDependencies {}
}

const HOLDING_PORTS = [
  'keepers',
  'directory',
  'leftoverDirectory',
  'accountStore',
  'staffStore',
  'leads',
  'subscriberStore',
  'deliveryStore',
  'auditTrail',
  'traces',
  'arrivalLog',
  'paperStore',
  'bulletinStore',
  'signer',
  'write',
] as const;

const serviceAt = (name: string, endpoint: string | undefined): string =>
  endpoint === undefined ? "the site's own adapter" : `the ${name} at ${new URL(endpoint).host}`;

export const privacyArea: Area<PrivacyDependencies> = {
  provides: {
    traces: from(['database', 'clock'], ({ database, clock }) => createSqlTraces(database, clock)),
    keepers: from(
      ['settings', 'database', 'directory', 'ticketStore', 'accounts'],
      ({ settings, database, ...stores }) => {
        const { endpoint, ticketingEndpoint } = settings.information;
        const information = serviceAt('information service', endpoint);
        const ticketing =
          ticketingEndpoint === undefined ? information : serviceAt('ticketing service', ticketingEndpoint);
        return {
          enquiries: information,
          directory: areEmbedded(database, stores.directory) ? undefined : information,
          tickets: areEmbedded(database, stores.ticketStore) ? undefined : ticketing,
          accounts: stores.accounts.areEmbedded ? undefined : 'the identity provider',
        };
      },
    ),
    leftoverDirectory: from(['database', 'directory'], ({ database, directory }) =>
      areEmbedded(database, directory) ? undefined : createSqlDirectory(database),
    ),
    exportPerson: from(HOLDING_PORTS, ({ keepers, ...ports }) => createPersonExport(ports, keepers)),
    erasePerson: from(
      [
        ...HOLDING_PORTS,
        'database',
        'contentOwner',
        'registrar',
        'leaverTickets',
        'accounts',
        'detailsStore',
        'fileStore',
        'texts',
        'fallbackLanguage',
        'clock',
      ],
      ({ keepers, database, contentOwner, ...ports }) =>
        createPersonErasure(
          { ...ports, heldEnquiries: createSqlEnquiries(database), isContentRemote: contentOwner !== 'store' },
          keepers,
        ),
    ),
  },
  jobs: from(
    ['settings', 'database', 'clock'],
    ({
      settings: {
        mail: { retentionDays },
      },
      database,
      clock,
    }) =>
      retentionDays === undefined
        ? []
        : [
            {
              name: 'old mail',
              everyMs: HOUR,
              run: () => forgetMailBefore(database, timestamp(clock, -retentionDays * DAY)),
            },
          ],
  ),
};
