import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { PrivacyLink } from './privacy-link';
import { useConsent, type Choice } from './use-consent';
import './consent.css';

const HEIGHT_PROPERTY = '--consent-height';

/** Lets what floats at the foot of the window, and whatever is scrolled to, keep clear of the banner. */
function publishHeight(banner: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty(HEIGHT_PROPERTY, `${banner.offsetHeight}px`));
  observer.observe(banner);
  return () => {
    observer.disconnect();
    style.removeProperty(HEIGHT_PROPERTY);
  };
}

export function ConsentBanner(): ReactNode {
  const { t } = useTranslation();
  const { choose } = useConsent();
  return (
    <section ref={publishHeight} className="consent no-print" aria-label={t('consent.label')} data-theme="Default">
      <div className="container consent__body">
        <p>
          {t('consent.question')} <PrivacyLink />
        </p>
        <ConsentChoices onChoose={choose} />
      </div>
    </section>
  );
}

/** Both look the same: declining is as easy as accepting. */
export function ConsentChoices({ onChoose }: { readonly onChoose: (choice: Choice) => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="consent__choices">
      <Button variant="secondary" small onClick={() => onChoose('declined')}>
        {t('consent.decline')}
      </Button>
      <Button variant="secondary" small onClick={() => onChoose('accepted')}>
        {t('consent.accept')}
      </Button>
    </div>
  );
}
