import { createSqlAuditSearch } from '~/adapters/sql/access/sql-audit-search';
import { createSqlAuditTrail } from '~/adapters/sql/access/sql-audit-trail';
import { createAuditLog, type AuditLog } from '~/domain/access/audit-log';
import type { AuditTrail } from '~/domain/access/audit-trail';
import { createWrite, type Write } from '~/domain/access/write';
import { from, type Area } from '../wiring';

export interface AccessDependencies {
  auditTrail: AuditTrail;
  auditLog: AuditLog;
  write: Write;
}

declare module '../dependencies' {
  interface Dependencies extends AccessDependencies {}
}

export const accessArea: Area<AccessDependencies> = {
  provides: {
    auditTrail: from(['database'], ({ database }) => createSqlAuditTrail(database)),
    auditLog: from(['database'], ({ database }) => createAuditLog(createSqlAuditSearch(database))),
    write: from(['transactions', 'auditTrail', 'clock'], createWrite),
  },
};
