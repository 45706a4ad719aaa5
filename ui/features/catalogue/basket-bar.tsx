import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { opens } from '~/ui/kit/dialogs';
import './basket-bar.css';

/** Keeps the next step in sight while the visitor picks products. The page's script shows it, with their number. */
export function BasketBar(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="basket-bar no-print" data-theme="Dark" hidden>
      <p role="status" data-text={t('comparison.selected', { replace: { count: '{count}' } })} />
      <Button small {...opens('basket-dialogs', { comparisonOnly: true })}>
        {t('comparison.open')}
        <ArrowRight />
      </Button>
    </div>
  );
}
