import { ArrowRight } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { useDisclosure } from '~/ui/kit/use-disclosure';
import { BasketDialogs } from './lazy-basket-dialogs';
import { useBasket } from './use-basket';
import './basket-bar.css';

/** Keeps the next step in sight while the visitor picks products. */
export function BasketBar(): ReactNode {
  const { t } = useTranslation();
  const { entries } = useBasket();
  const { isOpen, open, close } = useDisclosure();
  return (
    <>
      {entries.length > 0 && (
        <div className="basket-bar no-print" data-theme="Dark">
          <p role="status">{t('comparison.selected', { count: entries.length })}</p>
          <Button small onClick={open}>
            {t('comparison.open')}
            <ArrowRight />
          </Button>
        </div>
      )}
      <Suspense>{isOpen && <BasketDialogs comparisonOnly onClose={close} />}</Suspense>
    </>
  );
}
