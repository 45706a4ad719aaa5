import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import './public-form.css';

const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** Takes the form's place, and the focus that its button had. */
export function SentNotice({ text }: { readonly text: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div ref={takeFocus} className="sent-notice" role="status" tabIndex={-1}>
      <CircleCheck />
      <strong>{t('enquiries.thanks')}</strong>
      <p>{text}</p>
    </div>
  );
}
