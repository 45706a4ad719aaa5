import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { ElsewhereNotice } from './publishing/elsewhere-notice';

export function ElsewhereScreen({ title, url }: { readonly title: string; readonly url?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <StaffScreen title={title} lead={t('staff.pages.refusals.read-only')}>
      <ElsewhereNotice url={url} />
    </StaffScreen>
  );
}
