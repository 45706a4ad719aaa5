import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { PARAMETERS, unitsParameter } from '~/domain/catalogue/catalogue-query';
import { columnsOf, picksOf } from '~/domain/catalogue/comparison';
import { comparisonQuery, isDifferencesOnly, picksIn, type ProductPick } from '~/domain/catalogue/comparison-address';
import type { Comparison } from '~/domain/catalogue/comparisons';
import { useShell } from '~/ui/frame/document-data';
import { Button } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import { ComparisonEnquiry } from './comparison-enquiry';
import { ComparisonGrid } from './comparison-grid';
import { ComparisonSharing } from './comparison-sharing';
import { GoneNotice, NothingToCompare } from './comparison-states';
import { UnitsLinks } from './units-links';

interface ComparisonScreenProps {
  readonly comparison: Comparison;
  readonly origin: string;
}

/** A comparison that lives in its address alone. It leaves the visitor's own basket as it is. */
export function ComparisonScreen({ comparison: { products, system }, origin }: ComparisonScreenProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useShell().catalogue;
  const { pathname, search } = useLocation();
  const asked = new URLSearchParams(search);
  const picks = picksIn(asked);
  const differencesOnly = isDifferencesOnly(asked);
  const columns = columnsOf(picks, products);
  const units = unitsParameter(system, locale);
  const query = comparisonQuery(picksOf(columns), { units, differencesOnly });

  const addressWithout = (removed: ProductPick): string =>
    pathname +
    comparisonQuery(
      picks.filter((pick) => pick !== removed),
      { units, differencesOnly },
    );

  return (
    <div className="container page">
      <PageHeader compact title={t('comparison.title')} lead={columns.map(({ product }) => product.name).join(' · ')}>
        {columns.length > 0 && (
          <>
            <ComparisonEnquiry columns={columns} query={query} />
            <ComparisonSharing origin={origin} query={query} />
            <Button variant="secondary" small className="needs-script" data-prints="">
              <Printer />
              {t('comparison.print')}
            </Button>
          </>
        )}
      </PageHeader>
      <GoneNotice count={picks.length - columns.length} />
      {columns.length === 0 ? (
        <NothingToCompare />
      ) : (
        <form className="stack" data-in-place="replace">
          {units && <input type="hidden" name={PARAMETERS.units} value={units} />}
          <ComparisonGrid
            columns={columns}
            differencesOnly={differencesOnly}
            removerOf={(pick) => ({ 'data-shows': addressWithout(pick) })}
            unitsSwitch={<UnitsLinks system={system} />}
          />
          <noscript>
            <Button type="submit">{t('catalogue.filters.apply')}</Button>
          </noscript>
        </form>
      )}
    </div>
  );
}

export function RefusedComparison({ reason }: { readonly reason: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page">
      <PageHeader compact title={t('comparison.title')} lead={reason} />
    </div>
  );
}
