import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { buttonClass } from '~/ui/kit/button';
import { useEditorAddress } from './use-editor-address';

/** Leads to a route that answers with `spreadsheetResponse`, and hands it the list's filters. */
export function ExportLinks({ path }: { readonly path: string }): ReactNode {
  const { t } = useTranslation();
  const root = useEditorAddress();
  const { search } = useLocation();
  return (['xlsx', 'csv'] as const).map((format) => {
    const query = new URLSearchParams(search);
    query.set('format', format);
    return (
      <a
        key={format}
        href={`${root}/${path}?${query.toString()}`}
        className={buttonClass({ variant: 'secondary', small: true })}
      >
        <Download /> {t(`staff.office.export.${format}`)}
      </a>
    );
  });
}
