import { Check, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addToBasket, removeFromBasket } from '~/domain/catalogue/basket';
import { MOST_COMPARED } from '~/domain/catalogue/comparison-address';
import type { ProductTeaser } from '~/domain/catalogue/teasers';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { useBasket } from './use-basket';

interface BasketToggleProps {
  readonly product: ProductTeaser;
  readonly variantId?: string;
  /** Stands for this variant alone, so that another can be added beside it. */
  readonly perVariant?: boolean;
  readonly small?: boolean;
}

/** `crypto.randomUUID` is closed to plain http. */
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

export function BasketToggle({ product, variantId, perVariant, small }: BasketToggleProps): ReactNode {
  const { t } = useTranslation();
  const { entries, update } = useBasket();
  const [refusals, setRefusals] = useState(0);
  const ownKeys = entries
    .filter((entry) => entry.slug === product.slug && (!perVariant || entry.variantId === variantId))
    .map(({ key }) => key);
  const isAdded = ownKeys.length > 0;

  function toggle(): void {
    const entry = { slug: product.slug, variantId, key: randomKey() };
    if (isAdded) update((basket) => removeFromBasket(basket, ownKeys));
    else if (entries.length >= MOST_COMPARED) setRefusals(refusals + 1);
    else update((basket) => addToBasket(basket, product.classification.slug, entry));
  }

  return (
    <>
      <Button
        variant="secondary"
        small={small}
        className="needs-script no-print"
        aria-pressed={isAdded}
        onClick={toggle}
      >
        {isAdded ? <Check /> : <Plus />}
        {t('comparison.compare')}
        <span className="visually-hidden"> {product.name}</span>
      </Button>
      {refusals > 0 && (
        <FlashMessage key={refusals} type="error" floating>
          {t('comparison.tooMany', { most: MOST_COMPARED })}
        </FlashMessage>
      )}
    </>
  );
}
