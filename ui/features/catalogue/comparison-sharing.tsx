import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShell } from '~/ui/frame/document-data';
import { buttonClass } from '~/ui/kit/button';
import CopyButton from '~/ui/kit/copy-button.island';
import { Island } from '~/ui/kit/island';
import { COMPARISON_DOWNLOAD, comparisonPath } from './comparison-paths';

export function ComparisonSharing({ origin, query }: { readonly origin: string; readonly query: string }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useShell().catalogue;
  return (
    <>
      <Island
        of={CopyButton}
        props={{ small: true, text: origin + comparisonPath(locale) + query, label: t('comparison.copyLink') }}
      />
      <a
        href={comparisonPath(locale, COMPARISON_DOWNLOAD) + query}
        className={buttonClass({ variant: 'secondary', small: true })}
        rel="nofollow"
        download
      >
        <Download />
        {t('comparison.download')}
      </a>
    </>
  );
}
