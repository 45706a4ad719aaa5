import { Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShell } from '~/ui/frame/document-data';
import { SideButton } from '~/ui/frame/side-button';
import { opens } from '~/ui/kit/dialogs';
import { BASKET_BUTTON } from './basket.script';

export function BasketButton(): ReactNode {
  const { t } = useTranslation();
  if (!useShell().site.isMain) return null;

  const label = t('comparison.basket');
  return (
    <SideButton
      id={BASKET_BUTTON}
      label={label}
      markedLabel={`${label} ({mark})`}
      icon={<Columns3 />}
      {...opens('basket-dialogs', {})}
    />
  );
}
