import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { OpenPage } from '~/domain/editorial/drafts/open-page';
import type { Localized } from '~/domain/shared/language';
import { Link } from '~/ui/kit/link';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { useAddresses } from '../addresses';
import { StateBadge } from '../publishing/state-badge';

interface EditorBarProps {
  readonly page: OpenPage;
  readonly title: string;
  readonly languageNames: Localized<string>;
  readonly children?: ReactNode;
}

export function EditorBar({ page, title, languageNames, children }: EditorBarProps): ReactNode {
  const { t } = useTranslation();
  const [navigate, addresses] = [useNavigate(), useAddresses()];
  const { pageId, language, siteId, shape, statuses, missingLanguages } = page;
  const state = statuses.find((status) => status.language === language)?.state;
  const list = new URLSearchParams({ site: siteId, group: shape === 'home' ? 'content' : shape });
  const option = (one: typeof language): ReactNode => (
    <option key={one} value={one}>
      {languageNames[one] ?? one}
    </option>
  );

  return (
    <header className="page-editor__bar">
      <div className="page-editor__title">
        <Link
          className="icon-button"
          to={`${useEditorAddress()}/pages?${list.toString()}`}
          aria-label={t('staff.pages.all')}
          title={t('staff.pages.all')}
        >
          <ArrowLeft />
        </Link>
        <h1 dir="auto">{title}</h1>
        <select
          className="control"
          aria-label={t('editor.preview.language')}
          value={language}
          onChange={({ target }) => void navigate(addresses.page(pageId, target.value))}
        >
          {statuses.map((status) => option(status.language))}
          {missingLanguages.length > 0 && (
            <optgroup label={t('staff.pages.notTranslated')}>{missingLanguages.map(option)}</optgroup>
          )}
        </select>
        {state && <StateBadge state={state} />}
      </div>
      {children}
    </header>
  );
}
