import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRouteErrorResponse } from 'react-router';
import { Blocks } from '~/ui/features/content/blocks/blocks';
import { useDocumentData } from '~/ui/frame/document-data';
import { PageTitle } from '~/ui/frame/frame-head';
import { Logo } from '~/ui/frame/logo';
import { buttonClass } from '../kit/button';
import { Breadcrumbs } from './breadcrumbs';
import { useErrorPage } from './use-error-page';
import './error-screen.css';

const KINDS: Readonly<Record<number, 'forbidden' | 'notFound'>> = {
  401: 'forbidden',
  403: 'forbidden',
  404: 'notFound',
};

interface ErrorScreenProps {
  readonly error: unknown;
  /** For an error that took the header with it. */
  readonly withLogo?: boolean;
}

export function ErrorScreen({ error, withLogo }: ErrorScreenProps): ReactNode {
  const { t } = useTranslation();
  const { homePath } = useDocumentData();
  const status = isRouteErrorResponse(error) ? error.status : undefined;
  const kind = KINDS[status ?? 500] ?? 'fault';
  const page = useErrorPage(error !== undefined && kind !== 'forbidden' && !withLogo);
  const detail: unknown = isRouteErrorResponse(error) && kind === 'notFound' ? error.data : undefined;

  return (
    <>
      <PageTitle title={t(`error.${kind}.title`)} />
      <meta name="robots" content="noindex" />
      {withLogo && (
        <div className="container error-screen__logo">
          <Logo />
        </div>
      )}
      <Breadcrumbs trail={[{ text: status === undefined ? t('error.overline') : String(status) }]} />
      <div className="container error-screen">
        <div className="stack">
          <p className="overline">
            {t('error.overline')} {status}
            {page && ` · ${page.title}`}
          </p>
          <h1>{t(`error.${kind}.title`)}</h1>
          <p className="lead">{t(`error.${kind}.text`)}</p>
          {page?.description && <p>{page.description}</p>}
          {typeof detail === 'string' && (
            <code className="muted" lang="en" dir="ltr">
              {detail}
            </code>
          )}
          <p>
            <a className={buttonClass()} href={homePath}>
              {t('error.home')}
            </a>
          </p>
        </div>
        <CutWire />
      </div>
      {page && <Blocks body={page} />}
    </>
  );
}

function CutWire(): ReactNode {
  return (
    <svg className="error-screen__picture" viewBox="0 0 480 320" fill="none" strokeLinecap="round" aria-hidden>
      <circle cx="240" cy="160" r="150" fill="var(--surface-quiet)" />
      <g stroke="#c98545" strokeWidth="4">
        <path d="m168 176 52-30M170 181l56-20M171 186l54-7M171 190l48 6" />
        <path d="m312 134-48-8M311 139l-54 5M312 144l-54 18M314 148l-46 30" />
      </g>
      <path d="M20 270c50 0 70-68 146-86" stroke="var(--accent)" strokeWidth="26" />
      <path d="M316 140c76-18 94-86 144-86" stroke="var(--text)" strokeWidth="26" />
    </svg>
  );
}
