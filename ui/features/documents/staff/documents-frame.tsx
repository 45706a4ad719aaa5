import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AreaTabs } from '~/ui/staff/area-tabs';
import { StaffScreen } from '~/ui/staff/staff-screen';

export function DocumentsFrame({
  actions,
  children,
}: {
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const tabs = {
    documents: t('staff.documents.all'),
    'documents/missing': t('staff.documents.gaps.title'),
    'documents/paper': t('staff.documents.paper.title'),
  };
  return (
    <StaffScreen title={t('staff.documents.title')} actions={actions}>
      <AreaTabs label={t('staff.documents.title')} tabs={tabs} />
      {children}
    </StaffScreen>
  );
}
