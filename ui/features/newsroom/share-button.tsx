import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { opens, type Dialogs } from '~/ui/kit/dialogs';

export function ShareButton(shared: Dialogs['share-modal']): ReactNode {
  const { t } = useTranslation();
  return (
    <Button variant="secondary" small className="needs-script no-print" {...opens('share-modal', shared)}>
      <Share2 /> {t('share.title')}
    </Button>
  );
}
