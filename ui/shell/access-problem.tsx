import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRouteErrorResponse } from 'react-router';
import type { AccessProblem } from '~/ui/features/identity/access-advice';
import { PageTitle } from '~/ui/frame/frame-head';
import { buttonClass } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import { ErrorScreen } from './error-screen';

function accessProblemOf(error: unknown): AccessProblem | undefined {
  const problem = isRouteErrorResponse(error) ? (error.data as AccessProblem | null) : undefined;
  return problem?.kind === 'forbidden' || problem?.kind === 'identity-error' ? problem : undefined;
}

/** The 403 state or the identity error page, if that is what was thrown, and else the general error screen. */
export function AccessErrorScreen({ error }: { readonly error: unknown }): ReactNode {
  const { t } = useTranslation();
  const problem = accessProblemOf(error);
  if (!problem) return <ErrorScreen error={error} />;
  if (problem.kind === 'forbidden') {
    return (
      <div className="container page">
        <PageTitle title={t('access.title')} />
        <PageHeader compact overline="403" title={t('access.title')} lead={t(`access.${problem.advice}`)} />
        <p>
          <a className={buttonClass()} href={problem.dashboard}>
            {t(problem.advice === 'request' ? 'access.requestAction' : 'access.dashboard')}
          </a>
        </p>
      </div>
    );
  }
  return (
    <div className="container page">
      <PageTitle title={t('identityError.title')} />
      <PageHeader
        compact
        overline={t('signIn.action')}
        title={t('identityError.title')}
        lead={t('identityError.text')}
      />
      <p className="measure small">
        <strong>{t('identityError.details')}</strong>
        <br />
        <code lang="en" dir="ltr">
          {problem.detail}
        </code>
      </p>
      <p>
        <a className={buttonClass()} href={problem.retry}>
          {t('common.retry')}
        </a>
      </p>
    </div>
  );
}
