import type { ProductPage } from '~/domain/catalogue/product-page';

/** A schema.org `Product` or `Service`. Converted values are approximate, and so are left out. */
export function productStructuredData(
  page: ProductPage,
  url: string | undefined,
  origin: string,
  company: string,
): object {
  const { product, images, chosen } = page;
  const thing = {
    name: product.name,
    description: product.shortDescription,
    url,
    image: images.map((image) => new URL(image.url, origin).href),
    category: product.classification.name,
  };
  if (product.kind === 'service') {
    return { '@type': 'Service', ...thing, provider: { '@type': 'Organization', name: company } };
  }
  return {
    '@type': 'Product',
    ...thing,
    brand: { '@type': 'Brand', name: product.brand?.name ?? company },
    additionalProperty: chosen.specifications
      .filter(({ isConverted }) => !isConverted)
      .map(({ name, value, unit }) => ({ '@type': 'PropertyValue', name, value, unitText: unit })),
  };
}
