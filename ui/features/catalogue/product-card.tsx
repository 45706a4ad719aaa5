import type { ReactNode } from 'react';
import type { ListedProduct } from '~/domain/catalogue/classification-page';
import type { ProductTeaser } from '~/domain/catalogue/teasers';
import { Card } from '~/ui/kit/card';
import { BasketToggle } from './basket-toggle';
import { KeyFacts } from './key-facts';
import { PLACEHOLDER } from './placeholder';
import './product-card.css';

type CardProduct = ProductTeaser & Partial<ListedProduct>;

interface ProductCardsProps {
  readonly products: readonly CardProduct[];
  /** The first card is then on the first screen, and its picture loads at once. */
  readonly opensPage?: boolean;
}

export function ProductCards({ products, opensPage }: ProductCardsProps): ReactNode {
  return (
    <ul className="card-grid product-cards">
      {products.map((product, index) => (
        <li key={product.slug}>
          <ProductCard product={product} priority={opensPage && index === 0} />
        </li>
      ))}
    </ul>
  );
}

function ProductCard({ product, priority }: { readonly product: CardProduct; readonly priority?: boolean }): ReactNode {
  const { name, keyFacts = [], brand, classification, variantName } = product;
  return (
    <Card
      title={name}
      link={product.to}
      image={product.image ?? PLACEHOLDER}
      priority={priority}
      overline={[brand?.name, classification.name, variantName].filter(Boolean).join(' · ')}
      text={product.shortDescription}
      lang={product.language}
    >
      {product.kind === 'product' && (
        <>
          <KeyFacts facts={keyFacts} className="product-cards__facts" />
          <BasketToggle product={product} variantId={product.variantId} small />
        </>
      )}
    </Card>
  );
}
