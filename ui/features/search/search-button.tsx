import { Search } from 'lucide-react';
import { lazy, Suspense, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDisclosure } from '~/ui/kit/use-disclosure';
import { useSearchPath } from './use-search-path';

const SearchDialog = lazy(async () => ({ default: (await import('./search-dialog')).SearchDialog }));

export function SearchButton(): ReactNode {
  const { t } = useTranslation();
  const searchPath = useSearchPath();
  const { isOpen, open, close } = useDisclosure();
  const press = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    open();
  };
  const label = t('search.title');
  return (
    <>
      <a
        className="icon-button"
        href={searchPath}
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        onClick={press}
      >
        <Search />
      </a>
      <Suspense>{isOpen && <SearchDialog onClose={close} />}</Suspense>
    </>
  );
}
