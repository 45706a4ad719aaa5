import { addToBasket, entriesOf, readBasket, removeFromBasket, type Basket } from '~/domain/catalogue/basket';
import { MOST_COMPARED } from '~/domain/catalogue/comparison-address';
import type { PageData } from '~/ui/frame/document-data';
import { markSideButton } from '~/ui/frame/side-button.script';
import { readStored, whenStorageChanges, writeStored } from '~/ui/kit/browser-storage';
import { openDialog } from '~/ui/kit/dialogs';
import { elementsOf, handle, whenPageShows } from '~/ui/kit/page-events';

export const BASKET_BUTTON = 'basket-button';

export interface ToggledProduct {
  readonly slug: string;
  /** Its classification's slug. */
  readonly group: string;
  readonly variantId?: string;
  /** Stands for this variant alone, so that another can be added beside it. */
  readonly perVariant?: boolean;
}

const productOf = ({ dataset }: HTMLElement): ToggledProduct => JSON.parse(dataset['product'] ?? '') as ToggledProduct;

function keysOf({ slug, variantId, perVariant }: ToggledProduct, basket: Basket): string[] {
  return entriesOf(basket)
    .filter((entry) => entry.slug === slug && (!perVariant || entry.variantId === variantId))
    .map(({ key }) => key);
}

/** `crypto.randomUUID` is closed to plain http. */
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

function show(basket: Basket): void {
  const count = entriesOf(basket).length;
  markSideButton(BASKET_BUTTON, count);
  for (const toggle of elementsOf('.basket-toggle')) {
    toggle.setAttribute('aria-pressed', String(keysOf(productOf(toggle), basket).length > 0));
  }
  for (const bar of elementsOf('.basket-bar')) bar.hidden = count === 0;
  for (const status of elementsOf('.basket-bar [data-text]')) {
    status.textContent = status.dataset['text']?.replace('{count}', String(count)) ?? '';
  }
}

export function keepBasket({ shell }: PageData): void {
  const { basketKey } = shell.catalogue;
  const stored = (): Basket => readBasket(readStored(basketKey));
  const store = (basket: Basket): void => writeStored(basketKey, JSON.stringify(basket));

  whenPageShows(() => show(stored()));
  whenStorageChanges(() => show(stored()));
  handle('click', '.basket-toggle', (toggle) => {
    const [product, basket] = [productOf(toggle), stored()];
    const { slug, variantId, group } = product;
    const keys = keysOf(product, basket);
    if (keys.length > 0) store(removeFromBasket(basket, keys));
    else if (entriesOf(basket).length >= MOST_COMPARED) openDialog('basket-is-full', {});
    else store(addToBasket(basket, group, { slug, variantId, key: randomKey() }));
  });
}
