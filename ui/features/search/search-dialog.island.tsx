import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '~/ui/kit/dialog';
import type { DialogProps } from '~/ui/kit/dialogs';
import SearchBox from './search-box.island';
import './search-dialog.css';

declare module '~/ui/kit/dialogs' {
  interface Dialogs {
    'search-dialog': object;
  }
}

export default function SearchDialog({ onClose }: DialogProps<'search-dialog'>): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  // Runs after the dialog has opened, which gives focus to its close button.
  useEffect(() => input.current?.focus(), []);
  return (
    <Dialog title={t('search.title')} variant="wide" className="search-dialog" onClose={onClose}>
      <SearchBox inputRef={input} label={t('search.quick')} />
    </Dialog>
  );
}
