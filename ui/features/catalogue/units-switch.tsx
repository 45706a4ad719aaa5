import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MeasurementSystem } from '~/domain/sites/country';
import './units-switch.css';

const SYSTEMS: readonly MeasurementSystem[] = ['Metric', 'Imperial'];

interface UnitsSwitchProps {
  /** Draws the link or the button that chooses one system. */
  readonly children: (system: MeasurementSystem, label: string) => ReactNode;
}

export function UnitsSwitch({ children }: UnitsSwitchProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="units-switch no-print" role="group" aria-label={t('catalogue.units.label')}>
      {SYSTEMS.map((system) => children(system, t(`catalogue.units.${system}`)))}
    </div>
  );
}
