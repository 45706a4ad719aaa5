import { createSqlStaffStore } from '~/adapters/sql/staff/sql-staff-store';
import { SESSION_COOKIE } from '~/domain/identity/sessions';
import { createStaffAccess } from '~/domain/staff/invitations';
import type { StaffStore } from '~/domain/staff/member';
import { createStaffAdmin } from '~/domain/staff/staff-admin';
import type { Services } from '~/ui/http/services';
import { seedDemoStaff } from '../demo-staff';
import type { StaffOfRequest } from '../http/identify-visitor';
import { from, type Area } from '../wiring';
import { takingTurns } from './taking-turns';

export interface StaffDependencies extends Pick<Services, 'staffAdmin' | 'staffAccess'> {
  staffStore: StaffStore;
  staffOfRequest: StaffOfRequest;
}

declare module '../dependencies' {
  interface Dependencies extends StaffDependencies {}
}

export const staffArea: Area<StaffDependencies> = {
  provides: {
    staffStore: from(['database'], ({ database }) => createSqlStaffStore(database)),
    staffAdmin: from(
      ['staffStore', 'database', 'write', 'outbox', 'sites', 'signer', 'ids', 'clock'],
      ({ database, write, ...ports }) => createStaffAdmin({ ...ports, write: takingTurns(write, database, 'staff') }),
    ),
    staffAccess: from(['staffStore', 'accounts', 'auditTrail', 'transactions', 'signer', 'clock'], createStaffAccess),
    staffOfRequest: from(
      ['sessions', 'staffAccess', 'logger'],
      ({ sessions, staffAccess, logger }) =>
        async (cookie) => {
          // While the provider or the directory is down, staff get the site as visitors do.
          const session = await sessions.current(cookie(SESSION_COOKIE)).catch((error: unknown) => {
            logger.warn('A member of staff could not be recognized', { error });
          });
          return session ? staffAccess.actorOf(session) : undefined;
        },
    ),
  },

  startTasks: from(['staffStore', 'installationFacts', 'settings'], ({ settings, ...ports }) =>
    settings.isDemo ? [() => seedDemoStaff(ports)] : [],
  ),
};
