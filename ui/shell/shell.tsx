import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShell } from '~/ui/frame/document-data';
import { useFrame } from '~/ui/frame/use-frame';
import { BasketButton } from '../features/catalogue/basket-button';
import { ConsentBanner } from '../features/enquiries/consent-banner';
import { ExpertButton } from '../features/enquiries/expert-button';
import { NewsFeedButton } from '../features/newsroom/news-feed-button';
import { useDocumentData } from '../frame/document-data';
import { Breadcrumbs } from './breadcrumbs';
import { Footer } from './footer';
import { Header } from './header';
import { LanguageBanner } from './language-banner';
import { LocalePicker } from './locale-picker';
import './shell.css';

export function Shell({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { site, header } = useShell();
  const { interfaceLanguage, localeCode, isApplication } = useDocumentData();
  // A public page is mostly the maker's content, and an application mostly interface.
  const contentLanguage = interfaceLanguage && !isApplication ? localeCode : undefined;
  const frame = useFrame();
  const isDark = frame?.coverHero === true || frame?.theme === 'Dark';

  return (
    <div className="shell">
      <a className="skip-link" href="#main">
        {t('shell.skip')}
      </a>
      {!header.hidden && <Header theme={isDark ? 'Dark' : header.theme} />}
      <main
        id="main"
        lang={contentLanguage}
        tabIndex={-1}
        data-theme={frame?.theme ?? 'Default'}
        data-title={frame?.title}
      >
        {frame?.breadcrumbs && frame.breadcrumbs.length > 0 && (
          <Breadcrumbs trail={frame.breadcrumbs} overHero={frame.coverHero} />
        )}
        {children}
      </main>
      <aside
        className="side-buttons no-print"
        aria-label={t('shell.tools')}
        data-hidden={site.hideSideButtons || frame?.hideSideButtons ? '' : undefined}
      >
        <BasketButton />
        <NewsFeedButton />
        <ExpertButton />
      </aside>
      <Footer />
      <LocalePicker />
      <LanguageBanner />
      <ConsentBanner />
    </div>
  );
}
