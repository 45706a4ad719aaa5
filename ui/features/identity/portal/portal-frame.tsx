import { LogOut } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { TextName } from '~/domain/shared/texts';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Tabs } from '~/ui/kit/tabs';
import { forgetDrafts } from '../drafts';
import { keepSession } from '../keep-session';
import { ApplicationsContext, type ListedApplication } from './applications';
import { isSameSection } from './portal-navigation';
import './portal-frame.css';

export interface PortalView {
  readonly user: { readonly id: string; readonly fullName: string };
  readonly sections: readonly { readonly name: TextName<'portalFrame'>; readonly to: string }[];
  readonly applications: readonly ListedApplication[];
  readonly logout: string;
  readonly silentTimeoutMs: number;
}

export function PortalFrame({
  portal,
  children,
}: {
  readonly portal: PortalView;
  readonly children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { user, sections, logout, silentTimeoutMs } = portal;
  const bar = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    const keeping = new AbortController();
    const stop = (): void => keeping.abort();
    keepSession({ userId: user.id, silentTimeoutMs, signal: keeping.signal, onFailure: setFailure });
    // Whoever signs out on purpose wants nothing kept.
    bar.current?.addEventListener('submit', stop, { signal: keeping.signal });
    return stop;
  }, [user.id, silentTimeoutMs]);

  const tabs = sections.map(({ name, to }) => ({
    to,
    label: t(`portalFrame.${name}`),
    isCurrent: isSameSection(to, pathname),
  }));
  return (
    <>
      <div ref={bar} className="portal-bar no-print" data-theme="Light">
        <div className="container portal-bar__row">
          <strong className="portal-bar__name">{t('signIn.portal')}</strong>
          <Tabs label={t('signIn.portal')} tabs={tabs} />
          <form method="post" action={logout} className="portal-bar__user" onSubmit={forgetDrafts}>
            <span className="muted small">{user.fullName}</span>
            <Button type="submit" variant="quiet" small>
              <LogOut />
              {t('signIn.signOut')}
            </Button>
          </form>
        </div>
      </div>
      {failure && (
        <div className="container portal-failure">
          <FlashMessage type="error">
            <strong>{t('identityError.title')}</strong>{' '}
            <code lang="en" dir="ltr">
              {failure}
            </code>{' '}
            <Button variant="secondary" small onClick={() => location.reload()}>
              {t('signIn.expired.action')}
            </Button>
          </FlashMessage>
        </div>
      )}
      <ApplicationsContext value={portal.applications}>{children}</ApplicationsContext>
    </>
  );
}
