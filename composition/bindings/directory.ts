import { createGraphqlDirectory } from '~/adapters/graphql/information/directory/graphql-directory';
import { removeUnusedOrganizations } from '~/adapters/sql/directory/remove-unused-organizations';
import { createSqlCustomerSearch } from '~/adapters/sql/directory/search-organizations';
import { createSqlDirectory } from '~/adapters/sql/directory/sql-directory';
import { createAddressBook, type AddressBook } from '~/domain/directory/address-book';
import { createCustomerOffice } from '~/domain/directory/customer-office';
import { createDashboard, type Dashboard } from '~/domain/directory/dashboard/dashboard';
import type { Directory } from '~/domain/directory/directory-port';
import { createLeaverTickets, type LeaverTickets } from '~/domain/directory/leaver-tickets';
import { createNotices, type Notices } from '~/domain/directory/notices';
import { createRegistrar, type Registrar } from '~/domain/directory/registrar';
import { createSignedInPeople } from '~/domain/directory/signed-in-people';
import { createInvitations, type Invitations } from '~/domain/directory/user-admin/invitations';
import { createOrganizationAdmin, type OrganizationAdmin } from '~/domain/directory/user-admin/organization-admin';
import { createUserChanges, type UserChanges } from '~/domain/directory/user-admin/user-changes';
import { createUserQueries, type UserQueries } from '~/domain/directory/user-admin/user-queries';
import type { People } from '~/domain/identity/people';
import type { Services } from '~/ui/http/services';
import { seedDemoDirectory } from '../demo-directory';
import { from, type Area } from '../wiring';
import { areEmbedded, embeddedStore, transactionsOver } from './embedded-stores';
import { takingTurns } from './taking-turns';

export interface DirectoryDependencies extends Pick<Services, 'customerOffice'> {
  directory: Directory;
  people: People;
  addressBook: AddressBook;
  registrar: Registrar;
  notices: Notices;
  leaverTickets: LeaverTickets;
  dashboard: Dashboard;
  userQueries: UserQueries;
  userChanges: UserChanges;
  organizationAdmin: OrganizationAdmin;
  invitations: Invitations;
}

declare module '../dependencies' {
  interface Dependencies extends DirectoryDependencies {}
}

export const directoryArea: Area<DirectoryDependencies> = {
  provides: {
    directory: from(['informationService', 'database'], ({ informationService, database }) =>
      informationService ? createGraphqlDirectory(informationService) : embeddedStore(database, createSqlDirectory),
    ),
    people: from(['directory', 'leaverTickets', 'roleNames', 'clock', 'ids', 'fallbackLanguage'], createSignedInPeople),
    addressBook: from(['directory'], ({ directory }) => createAddressBook(directory)),
    registrar: from(['database', 'directory', 'accounts', 'outbox'], (ports) =>
      createRegistrar({ ...ports, transactions: transactionsOver(ports.database, ports.directory) }),
    ),
    notices: from(['sites', 'texts'], createNotices),
    leaverTickets: from(
      ['database', 'directory', 'ticketHandover', 'handoverLog', 'notices', 'outbox', 'clock', 'logger'],
      (ports) =>
        createLeaverTickets({ ...ports, transactions: transactionsOver(ports.database, ports.ticketHandover) }),
    ),
    dashboard: from(['settings', 'directory', 'registrar', 'notices', 'roleNames', 'clock'], ({ settings, ...ports }) =>
      createDashboard(ports, { settings: settings.directory.tiles, downloadsSegment: settings.portal.downloadsPath }),
    ),
    userQueries: from(['directory', 'handoverLog', 'clock'], createUserQueries),
    userChanges: from(
      ['directory', 'registrar', 'notices', 'leaverTickets', 'rateLimits', 'signer', 'clock', 'ids'],
      createUserChanges,
    ),
    organizationAdmin: from(['directory', 'ids'], createOrganizationAdmin),
    invitations: from(['directory', 'accounts', 'signer', 'clock'], createInvitations),
    customerOffice: from(
      ['database', 'directory', 'overridden', 'staffStore', 'userChanges', 'roleNames', 'write', 'clock', 'ids'],
      ({ database, overridden, staffStore, write, ...ports }) =>
        createCustomerOffice({
          ...ports,
          write: takingTurns(write, database, 'machines'),
          emailOf: async ({ staffId }) => (await staffStore.all()).find(({ id }) => id === staffId)?.email ?? '',
          ...(areEmbedded(database, ports.directory) && {
            searchCustomers: createSqlCustomerSearch(database, ports.directory.organizations),
          }),
          ...(!overridden.includes('machineStore') &&
            !overridden.includes('ticketStore') && { removeUnused: (ids) => removeUnusedOrganizations(database, ids) }),
        }),
    ),
  },
  startTasks: from(['settings', 'directory', 'database', 'clock'], ({ settings, database, ...ports }) =>
    settings.isDemo && !settings.information.endpoint
      ? [() => seedDemoDirectory({ ...ports, transactions: transactionsOver(database, ports.directory) })]
      : [],
  ),
  serviceChecks: from(['informationService', 'directory'], ({ informationService, directory }) => {
    const ask = async (): Promise<string> => `found ${(await directory.organizations.within('all')).length}`;
    return informationService ? [{ name: 'information service: organizations', ask }] : [];
  }),
};
