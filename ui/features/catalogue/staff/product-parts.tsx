import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PRODUCT_STATUSES, type ProductStatus } from '~/domain/catalogue/office/completeness';
import type { Option } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Badge } from '~/ui/kit/status';
import { AreaTabs } from '~/ui/staff/area-tabs';
import { StaffScreen } from '~/ui/staff/staff-screen';
import './product-office.css';

const TONES = { published: 'success', draft: 'warning', discontinued: 'neutral' } as const;

export function ProductStatusBadge({ status }: { readonly status: ProductStatus }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={TONES[status]}>{t(`staff.products.statuses.${status}`)}</Badge>;
}

export function useProductStatusOptions(): Option[] {
  const { t } = useTranslation();
  return PRODUCT_STATUSES.map((value) => ({ value, label: t(`staff.products.statuses.${value}`) }));
}

interface ProductOfficeScreenProps {
  readonly isReadOnly?: boolean;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function ProductOfficeScreen({ isReadOnly, actions, children }: ProductOfficeScreenProps): ReactNode {
  const { t } = useTranslation();
  const tabs = {
    products: t('staff.products.title'),
    'products/categories': t('staff.products.categories'),
    'products/specifications': t('staff.products.specifications'),
  };
  return (
    <StaffScreen title={t('staff.products.title')} actions={!isReadOnly && actions}>
      {isReadOnly ? (
        <FlashMessage>{t('staff.office.refusals.read-only')}</FlashMessage>
      ) : (
        <AreaTabs label={t('staff.products.title')} tabs={tabs} />
      )}
      {children}
    </StaffScreen>
  );
}
