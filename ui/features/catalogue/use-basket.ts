import { useMemo } from 'react';
import { entriesOf, readBasket, type Basket, type BasketEntry } from '~/domain/catalogue/basket';
import { useShell } from '~/ui/frame/document-data';
import { readStored, writeStored } from '~/ui/kit/browser-storage';
import { useStored } from '~/ui/kit/use-browser';

export interface BasketState {
  readonly basket: Basket;
  readonly entries: readonly BasketEntry[];
  /** Starts from what is stored at this moment, which another tab may just have changed. */
  readonly update: (change: (basket: Basket) => Basket) => void;
}

export function useBasket(): BasketState {
  const { basketKey } = useShell().catalogue;
  const stored = useStored(basketKey);
  const basket = useMemo(() => readBasket(stored), [stored]);
  return {
    basket,
    entries: entriesOf(basket),
    update: (change) => writeStored(basketKey, JSON.stringify(change(readBasket(readStored(basketKey))))),
  };
}
