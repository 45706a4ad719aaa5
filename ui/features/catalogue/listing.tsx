import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClassificationPage } from '~/domain/catalogue/classification-page';
import { Pagination } from '~/ui/kit/pagination';
import { EmptyState } from '~/ui/kit/status';
import { ActiveFilters } from './active-filters';
import { FilterForm } from './filter-form';
import { ProductCards } from './product-card';
import { ConversionNote } from './specification-value';
import { UnitsLinks } from './units-links';
import './listing.css';

/** A classification's products, with the filters beside them. */
export function Listing({
  page: { kind, children, filters, filtersInOtherSystem, products, system },
}: {
  readonly page: ClassificationPage;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="listing">
      {filters.length > 0 && <FilterForm filters={filters} />}
      <section className="listing__results stack">
        <div className="listing__head">
          <h2 aria-live="polite">{t(`catalogue.${kind}.count`, { count: products.total })}</h2>
          {kind === 'product' && <UnitsLinks system={system} alsoChanges={filtersInOtherSystem} />}
        </div>
        <ActiveFilters filters={filters} />
        {products.total === 0 ? (
          <EmptyState
            icon={<SearchX />}
            title={t('catalogue.filters.noMatch')}
            text={t('catalogue.filters.noMatchHint')}
          />
        ) : (
          <ProductCards products={products.items} opensPage={children.length === 0} />
        )}
        <ConversionNote among={products.items.flatMap(({ keyFacts }) => keyFacts)} />
        <Pagination page={products.page} pageCount={products.pageCount} />
      </section>
    </div>
  );
}
