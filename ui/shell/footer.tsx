import { ArrowRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDocumentData, useShell } from '~/ui/frame/document-data';
import { Logo } from '~/ui/frame/logo';
import { mailAddress, phoneAddress } from '~/ui/kit/contact-addresses';
import { ConsentSettingsButton } from '../features/enquiries/consent-banner';
import { buttonClass } from '../kit/button';
import { ContentLink } from '../kit/link';
import { LocalePickerButton } from './locale-picker';
import { RenderedMenu } from './menu-markup';
import './menu-groups.css';
import './footer.css';

export const Footer = memo(function Footer(): ReactNode {
  const { t } = useTranslation();
  const { name, address, phone, email } = useDocumentData().company;
  const { theme, contactLink } = useShell().footer;

  return (
    <footer className="footer no-print" data-theme={theme}>
      <div className="container footer__body">
        <div className="footer__company">
          <Logo onDark={theme === 'Dark' || theme === 'Accent'} />
          <address className="muted small">
            {address.map((line) => (
              <div key={line}>{line}</div>
            ))}
            {phone && <a href={phoneAddress(phone)}>{phone}</a>}
            {email && <a href={mailAddress(email)}>{email}</a>}
          </address>
          {contactLink && (
            <ContentLink link={contactLink} className={buttonClass({ variant: 'secondary', small: true })}>
              {contactLink.text}
              <ArrowRight />
            </ContentLink>
          )}
        </div>
        <nav aria-label={t('shell.footerMenu')}>
          <RenderedMenu name="footer" />
        </nav>
        <div className="footer__end muted">
          <span>© {name}</span>
          <ConsentSettingsButton />
          <LocalePickerButton long />
        </div>
      </div>
    </footer>
  );
});
