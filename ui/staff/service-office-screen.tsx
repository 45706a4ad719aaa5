import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FlashMessage } from '~/ui/kit/flash-message';
import { AreaTabs } from './area-tabs';
import { StaffScreen } from './staff-screen';

interface ServiceOfficeScreenProps {
  readonly isReadOnly: boolean;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** What the screens of customers, machines and downloads have in common. */
export function ServiceOfficeScreen({ isReadOnly, actions, children }: ServiceOfficeScreenProps): ReactNode {
  const { t } = useTranslation();
  const tabs = {
    machines: t('staff.machines.machines'),
    'machines/customers': t('staff.customers.title'),
    'machines/downloads': t('staff.downloads.title'),
  };
  return (
    <StaffScreen title={t('staff.machines.title')} actions={actions}>
      <AreaTabs label={t('staff.machines.title')} tabs={tabs} />
      {isReadOnly && <FlashMessage>{t('staff.office.refusals.read-only')}</FlashMessage>}
      {children}
    </StaffScreen>
  );
}
