import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PARAMETERS } from '~/domain/catalogue/catalogue-query';
import type { ProductPage } from '~/domain/catalogue/product-page';
import { Island } from '~/ui/kit/island';
import { Link } from '~/ui/kit/link';
import { PageHeader } from '~/ui/kit/page-header';
import { Picture } from '~/ui/kit/picture';
import { writtenIn } from '~/ui/kit/written-in';
import { ExpertLink } from '../enquiries/expert-link';
import { usePageTopic } from '../enquiries/use-page-topic';
import { BasketToggle } from './basket-toggle';
import Gallery from './gallery.island';
import { KeyFacts } from './key-facts';
import { useAddress } from './use-address';
import './product-intro.css';

interface PageProps {
  readonly page: ProductPage;
}

export function ProductIntro({ page }: PageProps): ReactNode {
  const { t } = useTranslation();
  const { product, chosen, keyFacts, benefits } = page;
  const { brand } = product;
  const topic = usePageTopic();
  return (
    <div className="product-intro">
      <div className="product-intro__title stack" {...writtenIn(product.language)}>
        {brand &&
          (brand.logo ? (
            <Picture image={{ ...brand.logo, alt: brand.name }} preset="brandLogo" />
          ) : (
            <strong>{brand.name}</strong>
          ))}
        <PageHeader overline={product.classification.name} title={product.name} lead={product.shortDescription} />
      </div>
      <Island of={Gallery} props={{ name: product.name, images: page.images }} />
      <div className="stack">
        <KeyFacts facts={keyFacts} className="product-intro__facts" />
        {benefits.length > 0 && (
          <ul className="product-intro__benefits" aria-label={t('catalogue.benefits')} {...writtenIn(product.language)}>
            {benefits.map((benefit) => (
              <li key={benefit}>
                <Check size={20} />
                {benefit}
              </li>
            ))}
          </ul>
        )}
        <VariantLinks page={page} />
        <div className="cluster no-print">
          <ExpertLink topic={topic}>{t('catalogue.enquire')}</ExpertLink>
          {product.kind === 'product' && <BasketToggle product={product} variantId={chosen.variantId} perVariant />}
        </div>
      </div>
    </div>
  );
}

export function VariantLinks({ page: { variants, chosen } }: PageProps): ReactNode {
  const { t } = useTranslation();
  const addressWith = useAddress();
  if (variants.length < 2) return null;
  return (
    <div className="variant-links no-print" role="group" aria-label={t('catalogue.variant')}>
      <p aria-hidden="true">{t('catalogue.variant')}</p>
      {variants.map(({ variantId, variantName }) => (
        <Link
          key={variantId}
          to={addressWith({ [PARAMETERS.variant]: variantId })}
          aria-current={variantId === chosen.variantId || undefined}
        >
          {variantName}
        </Link>
      ))}
    </div>
  );
}
