import { ChevronDown, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { PARAMETERS } from '~/domain/catalogue/catalogue-query';
import { isActive, type Filter } from '~/domain/catalogue/filter';
import { Button } from '~/ui/kit/button';
import { FilterGroup } from './filter-group';
import './filter-form.css';

const OPEN_AT_FIRST = 3;

/** A plain GET form. The page's script applies each change at once. */
export function FilterForm({ filters }: { readonly filters: readonly Filter[] }): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  const units = new URLSearchParams(search).get(PARAMETERS.units);
  const activeCount = filters.filter(isActive).length;

  return (
    <details className="filter-form no-print">
      <summary>
        <SlidersHorizontal size={18} />
        {t('catalogue.filters.title')}
        {activeCount > 0 && ` (${activeCount})`}
        <ChevronDown size={18} />
      </summary>
      <form aria-label={t('catalogue.filters.title')} data-in-place="push">
        {units && <input type="hidden" name={PARAMETERS.units} value={units} />}
        {filters.map((filter, index) => (
          <FilterGroup key={filter.id} filter={filter} startsOpen={index < OPEN_AT_FIRST} />
        ))}
        <Button type="submit" variant="secondary" small>
          {t('catalogue.filters.apply')}
        </Button>
      </form>
    </details>
  );
}
