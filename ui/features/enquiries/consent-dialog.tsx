import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '~/ui/kit/dialog';
import { ConsentChoices } from './consent-banner';
import { PrivacyLink } from './privacy-link';
import { useConsent, type Choice } from './use-consent';

export function ConsentDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { choice = 'open', choose } = useConsent();
  const settle = (chosen: Choice): void => {
    choose(chosen);
    onClose();
  };
  return (
    <Dialog title={t('consent.settings')} onClose={onClose} footer={<ConsentChoices onChoose={settle} />}>
      <div className="stack">
        <p>
          {t('consent.explanation')} <PrivacyLink />
        </p>
        <strong>{t(choice === 'accepted' ? 'consent.isOn' : 'consent.isOff')}</strong>
      </div>
    </Dialog>
  );
}
