import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDocumentData, useShell } from '~/ui/frame/document-data';
import { Button } from '~/ui/kit/button';
import { opens } from '~/ui/kit/dialogs';
import { PrivacyLink } from './privacy-link';
import './consent.css';

/** Hidden until the page's script finds that the visitor has not answered. */
export function ConsentBanner(): ReactNode {
  const { t } = useTranslation();
  const { isTrackable } = useDocumentData();
  const { scriptUrl } = useShell().enquiries.tracking;
  if (scriptUrl === undefined || !isTrackable) return null;
  return (
    <section className="consent no-print" aria-label={t('consent.label')} data-theme="Default" hidden>
      <div className="container consent__body">
        <p>
          {t('consent.question')} <PrivacyLink />
        </p>
        <ConsentChoices />
      </div>
    </section>
  );
}

/** Both look the same: declining is as easy as accepting. */
export function ConsentChoices({ onChoose }: { readonly onChoose?: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="consent__choices">
      <Button variant="secondary" small data-consent="declined" onClick={onChoose}>
        {t('consent.decline')}
      </Button>
      <Button variant="secondary" small data-consent="accepted" onClick={onChoose}>
        {t('consent.accept')}
      </Button>
    </div>
  );
}

export function ConsentSettingsButton(): ReactNode {
  const { t } = useTranslation();
  if (useShell().enquiries.tracking.scriptUrl === undefined) return null;
  return (
    <button type="button" className="consent-settings needs-script" {...opens('consent-dialog', {})}>
      {t('consent.settings')}
    </button>
  );
}
