import { useState, type ReactNode } from 'react';
import { measurementSystemOf } from '~/domain/catalogue/catalogue-query';
import { MOST_COMPARED } from '~/domain/catalogue/comparison-address';
import { useShell } from '~/ui/frame/document-data';
import type { DialogProps } from '~/ui/kit/dialogs';
import { BasketPanel } from './basket-panel';
import { ComparisonModal } from './comparison-modal';
import { useBasket } from './use-basket';
import { useComparedProducts } from './use-compared-products';

declare module '~/ui/kit/dialogs' {
  interface Dialogs {
    /** `comparisonOnly` goes straight to the comparison of everything in the basket. */
    'basket-dialogs': { readonly comparisonOnly?: boolean };
  }
}

/** The basket's panel and the comparison that opens from it, which share what they load. */
export default function BasketDialogs({ comparisonOnly, onClose }: DialogProps<'basket-dialogs'>): ReactNode {
  const { locale } = useShell().catalogue;
  const { entries } = useBasket();
  const [system, setSystem] = useState(() => measurementSystemOf(new URLSearchParams(location.search), locale));
  const [comparedKeys, setComparedKeys] = useState<readonly string[]>();
  const shown = entries.slice(0, MOST_COMPARED);
  const loaded = useComparedProducts(shown, system);

  return (
    <>
      {!comparisonOnly && <BasketPanel shown={shown} loaded={loaded} onCompare={setComparedKeys} onClose={onClose} />}
      {(comparisonOnly || comparedKeys) && (
        <ComparisonModal
          entries={shown.filter(({ key }) => comparedKeys?.includes(key) ?? true)}
          loaded={loaded}
          system={system}
          onSwitchSystem={setSystem}
          onClose={comparisonOnly ? onClose : () => setComparedKeys(undefined)}
        />
      )}
    </>
  );
}
