import { Building2, SearchX, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { PageHeader } from '~/ui/kit/page-header';
import { Pagination } from '~/ui/kit/pagination';
import { EmptyState } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { AdminHeader } from '../admin-header';
import { AccessDialog, type AccessTask } from '../user/access-dialog';
import { InvitePanel } from './invite-panel';
import { PendingRequests } from './pending-requests';
import { UserFilters } from './user-filters';
import { UserTable } from './user-table';
import type { UsersData } from './users.server';

export function UsersScreen(page: UsersData): ReactNode {
  const { adminPath, search, users, requesters, organizations, languages, language, notice } = page;
  const { t } = useTranslation();
  const format = useFormat();
  const { task, start, exit, flash } = useTask<AccessTask | 'invite'>();

  if (page.lacksOrganization) {
    return (
      <div className="container page">
        <PageHeader compact title={t('applications.delegatedAdmin.name')} />
        <EmptyState icon={<Building2 />} title={t('dashboard.noOrganization')} />
      </div>
    );
  }

  return (
    <div className="container page">
      <AdminHeader adminPath={adminPath} current="users">
        <Button onClick={() => start('invite')}>
          <UserPlus size={18} />
          {t('userAdmin.actions.invite')}
        </Button>
      </AdminHeader>
      {notice && <FlashMessage type={notice.isWarning ? 'warning' : 'success'}>{notice.text}</FlashMessage>}
      {requesters.total > 0 && <PendingRequests {...{ requesters, adminPath }} onAnswer={start} />}
      <div className="stack">
        <UserFilters {...{ search, organizations }} />
        <p className="small muted" role="status">
          {t('userAdmin.found', { number: format.number(users.total) })}
        </p>
        {users.total > 0 ? (
          <UserTable users={users.items} {...{ search, adminPath }} />
        ) : (
          <EmptyState icon={<SearchX />} title={t('userAdmin.noMatch')}>
            <ButtonLink to={adminPath} variant="secondary" small>
              {t('userAdmin.showAll')}
            </ButtonLink>
          </EmptyState>
        )}
        <Pagination page={users.page} pageCount={users.pageCount} />
      </div>
      {flash}
      {task === 'invite' && <InvitePanel {...exit} {...{ organizations, languages, language }} />}
      {typeof task === 'object' && <AccessDialog {...exit} {...{ task, adminPath }} />}
    </div>
  );
}
