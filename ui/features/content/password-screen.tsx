import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useActionData } from 'react-router';
import type { FormFailure } from '~/ui/kit/form-state';
import { Island } from '~/ui/kit/island';
import PasswordForm from './password-form.island';
import './password-screen.css';

export function PasswordScreen(): ReactNode {
  const { t } = useTranslation();
  const failure = useActionData<{ passwordFailure?: FormFailure }>()?.passwordFailure;
  return (
    <div className="password-screen stack" data-theme="Default">
      <LockKeyhole size={32} />
      <h1>{t('protection.title')}</h1>
      <p className="muted">{t('protection.text')}</p>
      <Island of={PasswordForm} props={{ failure }} />
    </div>
  );
}
