import { Menu, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Theme } from '~/domain/content/pages/page';
import { useDocumentData, useShell } from '~/ui/frame/document-data';
import { Logo } from '~/ui/frame/logo';
import { AccountButton } from '../features/identity/account-button';
import { SearchButton } from '../features/search/search-button';
import { IconButton } from '../kit/button';
import { Link } from '../kit/link';
import { LocalePickerButton } from './locale-picker';
import { RenderedMenu } from './menu-markup';
import './menu-groups.css';
import './main-menu.css';
import './header.css';

const MENU_ID = 'main-menu';

/** The menus are `details` in a popover, so they work without JavaScript; script only adds the ways to close them. */
export function Header({ theme }: { readonly theme: Theme }): ReactNode {
  const { t } = useTranslation();
  const { homePath } = useDocumentData();
  const { site } = useShell();

  return (
    <header className="header" data-theme={theme}>
      <div className="container header__bar">
        <Link className="header__home" to={homePath}>
          <Logo onDark={theme === 'Dark' || theme === 'Accent'} />
          {!site.isMain && <span className="header__site">{site.name}</span>}
        </Link>
        <nav id={MENU_ID} className="header__menu no-print" popover="auto" aria-label={t('shell.mainMenu')}>
          <RenderedMenu name="header" />
          <LocalePickerButton className="header__locale-in-menu" long />
        </nav>
        <div className="header__tools no-print">
          <SearchButton />
          <LocalePickerButton className="header__locale" />
          <AccountButton />
          <IconButton className="header__toggle" label={t('shell.menu')} popoverTarget={MENU_ID}>
            <Menu />
            <X />
          </IconButton>
        </div>
      </div>
    </header>
  );
}
