import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_COMPARED } from '~/domain/catalogue/comparison-address';
import { FlashMessage } from '~/ui/kit/flash-message';

declare module '~/ui/kit/dialogs' {
  interface Dialogs {
    'basket-is-full': object;
  }
}

export default function BasketIsFull(): ReactNode {
  const { t } = useTranslation();
  return (
    <FlashMessage type="error" floating>
      {t('comparison.tooMany', { most: MOST_COMPARED })}
    </FlashMessage>
  );
}
