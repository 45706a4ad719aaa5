import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDocumentData } from '~/ui/frame/document-data';
import { PageTitle } from '~/ui/frame/frame-head';
import { Logo } from '~/ui/frame/logo';
import './door.css';

/** The card that stands before the editor area, for whoever is not in yet. */
export function Door({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <main className="door" data-theme="Light" tabIndex={-1}>
      <PageTitle title={t('editor.title')} />
      <meta name="robots" content="noindex" />
      <div className="door__card stack" data-theme="Default">
        <a href={useDocumentData().homePath}>
          <Logo />
        </a>
        <h1>{t('editor.title')}</h1>
        {children}
      </div>
    </main>
  );
}
