import { ExternalLink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changeVariant, removeFromBasket, type BasketEntry } from '~/domain/catalogue/basket';
import { unitsParameter } from '~/domain/catalogue/catalogue-query';
import { columnsOf, picksOf } from '~/domain/catalogue/comparison';
import { comparisonQuery } from '~/domain/catalogue/comparison-address';
import type { MeasurementSystem } from '~/domain/sites/country';
import { useShell } from '~/ui/frame/document-data';
import { ButtonLink } from '~/ui/kit/button';
import { Dialog } from '~/ui/kit/dialog';
import { ComparisonEnquiry } from './comparison-enquiry';
import { ComparisonGrid } from './comparison-grid';
import { comparisonPath } from './comparison-paths';
import { ComparisonSharing } from './comparison-sharing';
import { GoneNotice, NothingToCompare, WhenLoaded } from './comparison-states';
import { UnitsSwitch } from './units-switch';
import { useBasket } from './use-basket';
import type { ComparedProducts } from './use-compared-products';
import './comparison-modal.css';

interface ComparisonModalProps {
  readonly entries: readonly BasketEntry[];
  readonly loaded: ComparedProducts;
  readonly system: MeasurementSystem;
  readonly onSwitchSystem: (system: MeasurementSystem) => void;
  readonly onClose: () => void;
}

export function ComparisonModal({ entries, loaded, system, onSwitchSystem, onClose }: ComparisonModalProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useShell().catalogue;
  const { update } = useBasket();
  const [differencesOnly, setDifferencesOnly] = useState(false);
  const columns = columnsOf(entries, loaded.products ?? []);
  const query = comparisonQuery(picksOf(columns), { units: unitsParameter(system, locale), differencesOnly });

  const footer = columns.length > 0 && (
    <div className="comparison-actions">
      <ComparisonEnquiry columns={columns} query={query} />
      <ButtonLink to={comparisonPath(locale) + query} variant="secondary" small onClick={onClose}>
        <ExternalLink />
        {t('comparison.asPage')}
      </ButtonLink>
      <ComparisonSharing origin={window.location.origin} query={query} />
    </div>
  );

  return (
    <Dialog title={t('comparison.title')} variant="full" className="comparison-modal" footer={footer} onClose={onClose}>
      <WhenLoaded loaded={loaded}>
        {loaded.status === 'success' && <GoneNotice count={entries.length - columns.length} />}
        {columns.length === 0 ? (
          <NothingToCompare />
        ) : (
          <ComparisonGrid
            columns={columns}
            differencesOnly={differencesOnly}
            onDifferencesOnly={setDifferencesOnly}
            onVariant={({ key }, variantId) => update((basket) => changeVariant(basket, key, variantId))}
            removerOf={({ key }) => ({ onClick: () => update((basket) => removeFromBasket(basket, [key])) })}
            unitsSwitch={
              <UnitsSwitch>
                {(option, label) => (
                  <button
                    key={option}
                    type="button"
                    aria-pressed={option === system}
                    onClick={() => onSwitchSystem(option)}
                  >
                    {label}
                  </button>
                )}
              </UnitsSwitch>
            }
          />
        )}
      </WhenLoaded>
    </Dialog>
  );
}
