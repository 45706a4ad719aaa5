import type { ReactNode } from 'react';
import { PARAMETERS, unitsParameter } from '~/domain/catalogue/catalogue-query';
import type { QueryChanges } from '~/domain/catalogue/restate-filters';
import type { MeasurementSystem } from '~/domain/sites/country';
import { useShell } from '~/ui/frame/document-data';
import { Link } from '~/ui/kit/link';
import { UnitsSwitch } from './units-switch';
import { useAddress } from './use-address';

interface UnitsLinksProps {
  readonly system: MeasurementSystem;
  /** What else the address says in the other system. */
  readonly alsoChanges?: QueryChanges;
}

/** Switches the units of a page, by its address. */
export function UnitsLinks({ system, alsoChanges }: UnitsLinksProps): ReactNode {
  const { locale } = useShell().catalogue;
  const addressWith = useAddress();
  return (
    <UnitsSwitch>
      {(option, label) => (
        <Link
          key={option}
          to={addressWith({
            ...(option !== system && alsoChanges),
            [PARAMETERS.units]: unitsParameter(option, locale),
            [PARAMETERS.page]: undefined,
          })}
          rel="nofollow"
          aria-current={option === system || undefined}
        >
          {label}
        </Link>
      )}
    </UnitsSwitch>
  );
}
