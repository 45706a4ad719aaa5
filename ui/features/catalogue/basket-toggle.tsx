import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProductTeaser } from '~/domain/catalogue/teasers';
import { Button } from '~/ui/kit/button';
import type { ToggledProduct } from './basket.script';
import './basket-toggle.css';

interface BasketToggleProps extends Pick<ToggledProduct, 'variantId' | 'perVariant'> {
  readonly product: ProductTeaser;
  readonly small?: boolean;
}

export function BasketToggle({ product, variantId, perVariant, small }: BasketToggleProps): ReactNode {
  const { t } = useTranslation();
  const toggled: ToggledProduct = { slug: product.slug, group: product.classification.slug, variantId, perVariant };
  return (
    <Button
      variant="secondary"
      small={small}
      className="basket-toggle needs-script no-print"
      aria-pressed={false}
      data-product={JSON.stringify(toggled)}
    >
      <Plus />
      <Check />
      {t('comparison.compare')}
      <span className="visually-hidden"> {product.name}</span>
    </Button>
  );
}
