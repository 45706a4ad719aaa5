import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShell } from '~/ui/frame/document-data';
import { Dialog } from '~/ui/kit/dialog';
import type { DialogProps } from '~/ui/kit/dialogs';
import { useStored } from '~/ui/kit/use-browser';
import { ConsentChoices } from './consent-banner';
import { PrivacyLink } from './privacy-link';

declare module '~/ui/kit/dialogs' {
  interface Dialogs {
    'consent-dialog': object;
  }
}

export default function ConsentDialog({ onClose }: DialogProps<'consent-dialog'>): ReactNode {
  const { t } = useTranslation();
  const choice = useStored(useShell().enquiries.tracking.consentStorageKey);
  return (
    <Dialog title={t('consent.settings')} onClose={onClose} footer={<ConsentChoices onChoose={onClose} />}>
      <div className="stack">
        <p>
          {t('consent.explanation')} <PrivacyLink />
        </p>
        <strong>{t(choice === 'accepted' ? 'consent.isOn' : 'consent.isOff')}</strong>
      </div>
    </Dialog>
  );
}
