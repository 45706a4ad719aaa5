import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { opens } from '~/ui/kit/dialogs';
import { useSearchPath } from './use-search-path';

export function SearchButton(): ReactNode {
  const { t } = useTranslation();
  const label = t('search.title');
  return (
    <a className="icon-button" href={useSearchPath()} aria-label={label} title={label} {...opens('search-dialog', {})}>
      <Search />
    </a>
  );
}
