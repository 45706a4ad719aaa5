import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '~/ui/kit/dialog';
import { SearchBox } from './search-box';
import './search-dialog.css';

export function SearchDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  // Runs after the dialog has opened, which gives focus to its close button.
  useEffect(() => input.current?.focus(), []);
  return (
    <Dialog title={t('search.title')} variant="wide" className="search-dialog" onClose={onClose}>
      <SearchBox inputRef={input} label={t('search.quick')} onLeave={onClose} />
    </Dialog>
  );
}
