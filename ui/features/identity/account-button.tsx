import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShell } from '~/ui/frame/document-data';
import './account-button.css';

export function AccountButton(): ReactNode {
  const { t } = useTranslation();
  const { portalAddress } = useShell().identity;
  return (
    <a className="icon-button" href={portalAddress} title={t('signIn.portal')}>
      <span className="account-initials" hidden />
      <UserRound />
      <span className="visually-hidden">{t('signIn.portal')}</span>
    </a>
  );
}
