import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FailedMail } from '~/domain/mail/failed-mail';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { Aside } from '~/ui/staff/office-section';
import { PostButton } from '~/ui/staff/post-button';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import type { FailedMailPage } from './failed-mail.server';

export function FailedMailScreen({ list }: FailedMailPage): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const columns: Column<FailedMail>[] = [
    {
      label: t('staff.leads.mail'),
      cell: ({ subject, to }) => (
        <>
          {subject}
          <Aside>{to.join(', ')}</Aside>
        </>
      ),
    },
    { label: t('staff.office.when'), cell: ({ postedAt }) => format.dateTime(postedAt) },
    {
      label: t('staff.leads.state'),
      cell: ({ isRefused, reply }) => (
        <div>
          <Badge tone={isRefused ? 'danger' : 'warning'}>
            {t(`staff.leads.mailStates.${isRefused ? 'refused' : 'retrying'}`)}
          </Badge>
          <Aside>{reply}</Aside>
        </div>
      ),
    },
    {
      label: t('staff.frame.actions'),
      cell: ({ id }) => <PostButton fields={{ id }}>{t('staff.office.sendAgain')}</PostButton>,
    },
  ];
  return (
    <StaffScreen title={t('staff.start.failedMailTitle')}>
      <StaffList
        label={t('staff.start.failedMailTitle')}
        list={list}
        columns={columns}
        idOf={({ id }) => id}
        empty={t('staff.start.noFailedMail')}
      />
    </StaffScreen>
  );
}
