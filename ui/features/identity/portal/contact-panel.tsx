import { Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServiceContact } from '~/ui/http/site-settings';
import { mailAddress, phoneAddress } from '~/ui/kit/contact-addresses';
import './portal.css';

export function ContactPanel({ hotline, email, replyHours }: ServiceContact): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="contact-panel" data-theme="Light">
      <h2>{t('serviceContact.title')}</h2>
      <p className="small muted">
        {replyHours === undefined ? t('serviceContact.call') : t('serviceContact.promise', { hours: replyHours })}
      </p>
      {hotline && (
        <a className="contact-panel__hotline" href={phoneAddress(hotline)}>
          <Phone size={20} />
          <span>
            <small>{t('serviceContact.hotline')}</small> <bdi>{hotline}</bdi>
          </span>
        </a>
      )}
      {email && (
        <a className="small" href={mailAddress(email)}>
          <Mail size={20} />
          {email}
        </a>
      )}
    </section>
  );
}
