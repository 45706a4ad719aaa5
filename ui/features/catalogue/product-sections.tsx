import type { ReactNode } from 'react';
import type { ProductPage } from '~/domain/catalogue/product-page';
import type { TextName } from '~/domain/shared/texts';
import { DownloadList } from '~/ui/kit/download-list';
import { Picture } from '~/ui/kit/picture';
import { Prose } from '~/ui/kit/rich-text';
import { Facts } from '~/ui/kit/table';
import { Video } from '~/ui/kit/video';
import { writtenIn } from '~/ui/kit/written-in';
import { ProductCards } from './product-card';
import { VariantLinks } from './product-intro';
import { ConversionNote, SpecificationValue } from './specification-value';
import { UnitsLinks } from './units-links';

export interface ProductSection {
  /** Its anchor, and the key of its heading among the catalogue's texts. */
  readonly name: TextName<'catalogue'>;
  readonly content: ReactNode;
  /** Takes the page's whole width, beneath its heading. */
  readonly isWide?: boolean;
}

interface PageProps {
  readonly page: ProductPage;
}

/** The sections that a product has something to say in, in the order of the page. */
export function sectionsOf(page: ProductPage): ProductSection[] {
  const { product, longDescription, video, highlights, details, chosen, documents, related } = page;
  const files = documents.map((file) => ({ ...file, size: file.sizeBytes, locale: file.contentLanguage }));
  const cards = (name: ProductSection['name'], products: ProductPage['related']['related']): ProductSection | false =>
    products.length > 0 && { name, content: <ProductCards products={products} /> };

  const sections: (ProductSection | false)[] = [
    (longDescription.length > 0 || video !== undefined) && {
      name: 'overview',
      content: (
        <div className="stack" {...writtenIn(product.language)}>
          <Prose text={longDescription} />
          {video && <Video key={video.url} title={product.name} {...video} />}
        </div>
      ),
    },
    highlights.length > 0 && { name: 'highlights', isWide: true, content: <Highlights page={page} /> },
    details.length > 0 && { name: 'details', content: <Details page={page} /> },
    chosen.specifications.length > 0 && { name: 'specifications', content: <Specifications page={page} /> },
    files.length > 0 && { name: 'documents', content: <DownloadList files={files} /> },
    cards('components', related.component),
    cards('services', related.service),
    cards(product.kind === 'product' ? 'related' : 'relatedServices', related.related),
  ];
  return sections.filter((section) => section !== false);
}

function Highlights({ page: { highlights, product } }: PageProps): ReactNode {
  return (
    <ul className="product-highlights" {...writtenIn(product.language)}>
      {highlights.map(({ name, shortDescription, longDescription, image, video }) => (
        <li key={name}>
          {video ? (
            <Video title={name} url={video.url} poster={video.poster ?? image} />
          ) : (
            image && <Picture image={image} preset="asideVideo" sizes="(min-width: 48rem) 40vw, 92vw" />
          )}
          <h3>{name}</h3>
          {shortDescription && <p className="muted">{shortDescription}</p>}
          {longDescription.length > 0 && <Prose text={longDescription} />}
        </li>
      ))}
    </ul>
  );
}

function Details({ page: { details, product } }: PageProps): ReactNode {
  return (
    <ol className="service-details" {...writtenIn(product.language)}>
      {details.map((detail) => (
        <li key={detail}>{detail}</li>
      ))}
    </ol>
  );
}

function Specifications({ page }: PageProps): ReactNode {
  const { specifications, variantName } = page.chosen;
  const facts = specifications.map((specification) => ({
    label: specification.name,
    value: <SpecificationValue specification={specification} />,
  }));
  return (
    <div className="stack">
      <div className="product-specifications__tools">
        <VariantLinks page={page} />
        <strong className="product-specifications__variant">{variantName}</strong>
        <UnitsLinks system={page.system} />
      </div>
      <Facts facts={facts} />
      <ConversionNote among={specifications} />
    </div>
  );
}
