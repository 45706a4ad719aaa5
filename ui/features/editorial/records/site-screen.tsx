import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { may } from '~/domain/access/actor';
import { COLLECTIONS, permissionFor, type Collection } from '~/domain/editorial/records/record-fields';
import { Tabs } from '~/ui/kit/tabs';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useActor } from '~/ui/staff/use-actor';
import { useAddresses } from '../addresses';

interface SiteScreenProps {
  readonly current: Collection | 'texts';
  /** All else belongs to the main site. */
  readonly isNavigationOnly?: boolean;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of all that is edited beside the pages. */
export function SiteScreen({ current, isNavigationOnly, actions, children }: SiteScreenProps): ReactNode {
  const { t } = useTranslation();
  const [actor, addresses] = [useActor(), useAddresses()];
  const tabs = [...COLLECTIONS, 'texts' as const]
    .filter((one) => may(actor, permissionFor(one === 'texts' ? 'form' : one)))
    .filter((one) => one === 'navigation' || !isNavigationOnly)
    .map((one) => ({
      to: addresses.records(one),
      label: t(`staff.site.collections.${one}`),
      isCurrent: one === current,
    }));
  return (
    <StaffScreen title={t('staff.site.title')} lead={t('staff.site.lead')} actions={actions}>
      <Tabs label={t('staff.site.title')} tabs={tabs} />
      {children}
    </StaffScreen>
  );
}
