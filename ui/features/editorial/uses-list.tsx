import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CatalogueUse } from '~/domain/catalogue/office/catalogue-files';
import { titleIn, type PageOutline } from '~/domain/editorial/tree/page-outlines';
import { useDocumentData } from '~/ui/frame/document-data';
import { Link } from '~/ui/kit/link';
import { useAddresses } from './addresses';
import './publishing/publishing.css';

interface UsesListProps {
  readonly pages: readonly PageOutline[];
  readonly records: readonly ('navigation' | 'news' | 'redirects' | 'storyContact')[];
  readonly products?: readonly CatalogueUse[];
  readonly empty: string;
}

export function UsesList({ pages, products = [], records, empty }: UsesListProps): ReactNode {
  const { t } = useTranslation();
  const [addresses, { language }] = [useAddresses(), useDocumentData()];
  if (pages.length + products.length + records.length === 0) return <p className="muted">{empty}</p>;
  return (
    <ul className="publishing__list">
      {records.map((name) => (
        <li key={name}>{t(`staff.site.collections.${name === 'redirects' ? 'redirect' : name}`)}</li>
      ))}
      {pages.map((page) => (
        <li key={page.id}>
          <Link to={addresses.page(page.id)}>{titleIn(page, language)}</Link>
        </li>
      ))}
      {products.map(({ slug, name }) => (
        <li key={slug}>{t('staff.media.inCatalogue', { name: name[language] ?? Object.values(name)[0] })}</li>
      ))}
    </ul>
  );
}
