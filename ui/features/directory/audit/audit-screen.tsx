import type { ReactNode } from 'react';
import { AdminHeader } from '../admin-header';
import { AuditDownloads, AuditTable } from './audit-table';
import type { AuditData } from './audit.server';

export function AuditScreen({ adminPath, trail }: AuditData): ReactNode {
  return (
    <div className="container page">
      <AdminHeader adminPath={adminPath} current="audit">
        <AuditDownloads adminPath={adminPath} />
      </AdminHeader>
      <AuditTable trail={trail} withUsers />
    </div>
  );
}
