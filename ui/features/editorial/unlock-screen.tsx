import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useLocation, useNavigation } from 'react-router';
import { PasswordFields } from '~/ui/features/content/password-fields';
import { useDocumentData } from '~/ui/frame/document-data';
import { PageTitle } from '~/ui/frame/frame-head';
import { Logo } from '~/ui/frame/logo';
import type { FormFailure } from '~/ui/kit/form-state';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import './unlock-screen.css';

export function UnlockScreen({ failure }: { readonly failure?: FormFailure }): ReactNode {
  const { t } = useTranslation();
  const isSending = useNavigation().state === 'submitting';
  const { pathname, search } = useLocation();
  return (
    <main className="unlock-screen" data-theme="Light" tabIndex={-1}>
      <PageTitle title={t('editor.title')} />
      <meta name="robots" content="noindex" />
      <div className="unlock-screen__card stack" data-theme="Default">
        <a href={useDocumentData().homePath}>
          <Logo />
        </a>
        <h1>{t('editor.title')}</h1>
        <p className="muted">{t('editor.unlock.text')}</p>
        <Form method="post" action={useEditorAddress()} noValidate>
          <input type="hidden" name="returnTo" value={failure?.values?.['returnTo'] ?? pathname + search} />
          <PasswordFields isSending={isSending} failure={failure} submitLabel={t('editor.unlock.submit')} />
        </Form>
      </div>
    </main>
  );
}
