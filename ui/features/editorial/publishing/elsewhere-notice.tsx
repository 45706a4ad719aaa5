import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { buttonClass } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';

/** Says where pages are published, since it is not here. Without an address, a maintainer's own adapter has them. */
export function ElsewhereNotice({ url }: { readonly url?: string }): ReactNode {
  const { t } = useTranslation();
  if (url === undefined) return <FlashMessage>{t('editor.readOnly')}</FlashMessage>;
  return (
    <>
      <FlashMessage>{t('editor.hygraph.text')}</FlashMessage>
      <p>
        <a className={buttonClass({ variant: 'secondary', small: true })} href={url} target="_blank" rel="noreferrer">
          {t('editor.hygraph.open')}
          <ExternalLink />
        </a>
      </p>
    </>
  );
}
