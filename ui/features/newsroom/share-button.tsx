import { Share2 } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { useDisclosure } from '~/ui/kit/use-disclosure';
import type { Shared } from './share-modal';

const ShareModal = lazy(async () => ({ default: (await import('./share-modal')).ShareModal }));

export function ShareButton(shared: Shared): ReactNode {
  const { t } = useTranslation();
  const { isOpen, open, close } = useDisclosure();
  return (
    <>
      <Button variant="secondary" small className="needs-script no-print" aria-haspopup="dialog" onClick={open}>
        <Share2 /> {t('share.title')}
      </Button>
      <Suspense>{isOpen && <ShareModal {...shared} onClose={close} />}</Suspense>
    </>
  );
}
